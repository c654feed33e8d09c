"""Anchors that follow code: pin some lines once, then judge any later version of the file."""

from vouched.rules.anchoring.matching import Finding, judge, still_matches
from vouched.rules.anchoring.moves import Sighting, could_hold, destination, sighting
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
    "Sighting",
    "blob_id",
    "clean_path",
    "could_hold",
    "definitions",
    "destination",
    "glob_matches",
    "is_glob",
    "judge",
    "pin",
    "sighting",
    "still_matches",
]
