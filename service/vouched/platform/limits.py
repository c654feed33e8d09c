"""Every size limit, in one table."""

BODY_BYTES = 32 * 1024 * 1024
LEAST_BODY_BYTES = 1024 * 1024
OTHER_BODY_BYTES = 8 * 1024 * 1024
"""For a body that no schema describes: a page, a form, a webhook or an MCP call."""
BODY_VALUES = 800_000
LIST_LENGTH = 10_000
OBJECT_FIELDS = 100
OBJECT_NAMES = 50_000
"""In any one JSON object, be it a map. Parsing many distinct names is slow."""
PARSED_BYTES_PER_SECOND = 32 * 1024 * 1024
HELD_BYTES = 160 * 1024 * 1024
HELD_BYTES_OF_ONE = 80 * 1024 * 1024
IMPORT_BYTES = 8 * 1024**3
IMPORT_LINE_BYTES = 64 * 1024 * 1024
IMPORT_LINE_VALUES = 4_000_000
PAGE_BYTES = 2_000_000
PAGE_PARTS = 100_000
"""Lines, cells, bullets and quote marks. Each takes about a kilobyte to parse."""
PAGE_CLAIMS = 10_000
BOUND_CHARACTERS = 5_000_000
BOUND_DECLARATIONS = 150_000
"""Of the source files in which one request looks for what claims state. One child holds them all."""
CLAIM_BATCH = 500
SIMILAR_BYTES = 4_000_000
"""Of the claims that one reply gives as similar. A batch of short claims could otherwise fetch 1,500 long ones."""
CAPTURE_BATCH = 2_000
PAGE_SIZE = 200

NAME_LENGTH = 500
PATH_LENGTH = 1_000
URI_LENGTH = 2_000
QUERY_LENGTH = 4_000
NOTE_LENGTH = 10_000
CLAIM_LENGTH = 50_000
EVIDENCE_LENGTH = 200_000
TAG_LENGTH = 100
METADATA_LENGTH = 8_000

TAGS = 50
QUESTIONS_PER_CLAIM = 50
CITATIONS_PER_CLAIM = 100
ANCHORS_PER_CLAIM = 50

STALL_SECONDS = 60
SLOWEST_BYTES_PER_SECOND = 8 * 1024
STATEMENT_SECONDS = 30
LOCK_SECONDS = 15
BULK_STATEMENT_SECONDS = 1800
