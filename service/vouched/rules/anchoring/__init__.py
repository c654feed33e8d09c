"""Anchors that follow code: pin some lines once, then judge any later version of the file."""

from vouched.rules.anchoring.matching import Finding, destination, judge, sighting, still_matches
from vouched.rules.anchoring.paths import clean_path, glob_matches, is_glob
from vouched.rules.anchoring.pins import Pin, definitions, pin
from vouched.rules.anchoring.source import Definition
from vouched.rules.anchoring.text import MAX_FILE_CHARS, AnchorRefused, blob_id

__all__ = [
    "MAX_FILE_CHARS",
    "AnchorRefused",
    "Definition",
    "Finding",
    "Pin",
    "blob_id",
    "clean_path",
    "definitions",
    "destination",
    "glob_matches",
    "is_glob",
    "judge",
    "pin",
    "sighting",
    "still_matches",
]
