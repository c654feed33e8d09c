"""Reads an export's lines, and refuses a file that is damaged or cut short."""

import gzip
import io
import itertools
import json
import time
from collections.abc import Iterator
from typing import IO, Any
from uuid import UUID

from pydantic import BaseModel, ValidationError

from vouched.claims import changes
from vouched.claims.schemas import ClaimState
from vouched.platform import limits
from vouched.platform.errors import Invalid
from vouched.platform.json_values import ValueCount
from vouched.rules.pages.outline import Outline
from vouched.tenants.schemas import ProjectSettings, TenantSettings
from vouched.workflows.transfer import format
from vouched.workflows.transfer.format import FORMAT, KINDS, VERSION, Kind
from vouched_client.decoding import MARKS, Undecodable, decode

Record = dict[str, Any]

_BATCH, _BATCH_BYTES = 200, 4_000_000
_PIECE = 256 * 1024


class Header(BaseModel):
    tenant: UUID
    settings: TenantSettings = TenantSettings()


class _Page(BaseModel):
    outline: Outline


class ExportFile:
    def __init__(self, file: IO[bytes]) -> None:
        self._lines = _lines(file)
        _, first, _ = next(self._lines, (1, {}, 0))
        if (first.get("type"), first.get("format")) != ("export", FORMAT):
            raise _refusal(1, "is not the first line of a Vouched export. Send the file as `vouched export` wrote it")
        if first.get("version") != VERSION:
            raise _refusal(1, f"has a format version that this service does not know (it reads {VERSION}). Upgrade it")
        try:
            self.header = Header.model_validate(first)
        except ValidationError as error:
            raise _refusal(1, _first_fault(error)) from None

    def batches(self) -> Iterator[tuple[Kind, list[Record]]]:
        batch: list[Record] = []
        kind, count, held = None, 0, 0
        for number, line, size in self._lines:
            name = line.get("type")
            if kind and batch and (name != kind.name or len(batch) >= _BATCH or held > _BATCH_BYTES):
                yield kind, batch
                batch, held = [], 0
            if name == "end":
                if line.get("records") != count or next(self._lines, None):
                    raise _refusal(number, f"does not match the {count:,} records before it, or is not the last")
                return
            if not isinstance(name, str) or (kind := KINDS.get(name)) is None:
                raise _refusal(number, "has no known `type`")
            batch.append(_record(kind, line, number))
            count, held = count + 1, held + size
        raise Invalid("The export is cut short: it has no `end` line. Nothing was stored.", code="invalid_export")


def _record(kind: Kind, line: Record, number: int) -> Record:
    try:
        record: Record = format.read(kind, line) | {"line": number, "searched": line.get("searched") is not False}
        # What is stored as JSON must be readable by the code that will serve it.
        if kind.name == "project":
            ProjectSettings.model_validate(record["settings"])
        elif kind.name == "page":
            _Page.model_validate(record)
            layouts = [record["synced_blocks"] or [], *(version["blocks"] for version in record["versions"])]
            if {block for layout in layouts for block in layout} - {block["id"] for block in record["blocks"]}:
                raise _refusal(number, "is a page whose versions name blocks that it lacks")
        elif kind.name == "claim":
            for version in record["versions"]:
                ClaimState.model_validate(version["state"])
            if [version["version"] for version in record["versions"]] != list(range(1, len(record["versions"]) + 1)):
                raise _refusal(number, "is a claim that lacks some of its versions")
        for proposal in record.get("proposals", []):
            for change in proposal["changes"]:
                changes.load(change["body"])
    except ValidationError as error:
        raise _refusal(number, _first_fault(error)) from None
    return record


def _lines(file: IO[bytes]) -> Iterator[tuple[int, Record, int]]:
    """Compressed, or saved again by a Windows shell, it reads the same."""
    file.seek(0)
    start = file.read(2)
    file.seek(0)
    unpacked: Any = gzip.GzipFile(fileobj=file, mode="rb") if start == b"\x1f\x8b" else file
    text, number, total = None, 0, 0
    try:
        # An export is too large to decode whole. It starts with ASCII, so its first bytes show the encoding.
        head = decode(unpacked.read(16))
        unpacked.seek(len(MARKS[head.encoding]) if head.marked else 0)
        text = io.TextIOWrapper(unpacked, head.encoding)
        for number, line in _bounded_lines(text):
            if (total := total + len(line)) > limits.IMPORT_BYTES:
                raise _refusal(number, "is past the largest export that can be imported")
            if line.strip():
                if not isinstance(record := json.loads(line), dict):
                    raise _refusal(number, "is not a JSON object")
                yield number, record, len(line)
    except (Undecodable, UnicodeError, OSError, EOFError):
        raise _refusal(number + 1, "or one soon after it is damaged: it is not UTF-8 text") from None
    except (ValueError, RecursionError):
        raise _refusal(number, "is not valid JSON; the file may be cut short") from None
    finally:
        if text and not file.closed:
            text.detach()


def _bounded_lines(text: IO[str]) -> Iterator[tuple[int, str]]:
    for number in itertools.count(1):
        pieces, is_ascii = [text.readline(_PIECE)], True
        while len(pieces[-1]) == _PIECE and not pieces[-1].endswith("\n"):
            # One wide character makes Python keep four bytes for each of the others.
            is_ascii = is_ascii and pieces[-1].isascii()
            if len(pieces) * _PIECE * (1 if is_ascii else 4) > limits.IMPORT_LINE_BYTES:
                raise _refusal(number, "is too large to import")
            pieces.append(text.readline(_PIECE))
        if not pieces[0]:
            return
        if len(pieces) > 1:
            _wait_to_parse(number, pieces)
        yield number, "".join(pieces)


def _wait_to_parse(number: int, pieces: list[str]) -> None:
    """Parsing a long line stops every other request, so such lines are spaced out as large bodies are."""
    values = ValueCount()
    if any(values.add(piece.encode()) > limits.IMPORT_LINE_VALUES for piece in pieces):
        raise _refusal(number, "is too large to import")
    time.sleep(values.parsed_bytes / limits.PARSED_BYTES_PER_SECOND)


def _first_fault(error: ValidationError) -> str:
    fault = error.errors()[0]
    return f"has a bad `{'.'.join(str(part)[:40] for part in fault['loc'])}`: {fault['msg']}"


def _refusal(number: int, why: str) -> Invalid:
    return Invalid(f"Line {number} {why}. Nothing was stored.", code="invalid_export")
