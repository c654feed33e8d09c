import json

from hypothesis import given, settings
from hypothesis import strategies as st

from vouched_client.hooks import transcript

ANY = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=12),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3),
    max_leaves=5,
)


def shaped(**fields):
    """Each field is usually as published, and otherwise anything or absent."""
    return st.fixed_dictionaries(fields) | st.fixed_dictionaries({}, optional={k: v | ANY for k, v in fields.items()})


TEXT = shaped(type=st.just("text"), text=st.text(max_size=12))
CALL = shaped(
    type=st.just("tool_use"),
    id=st.just("t1"),
    name=st.sampled_from(["Read", "Edit", "Bash", "apply_patch", "Grep"]),
    input=shaped(
        file_path=st.text(max_size=8), command=st.text(max_size=12), offset=st.integers(), limit=st.integers()
    ),
)
RESULT = shaped(type=st.just("tool_result"), tool_use_id=st.just("t1"), content=st.lists(TEXT, max_size=2))
ENTRY = shaped(
    type=st.sampled_from(["user", "assistant"]),
    uuid=st.text(max_size=4),
    cwd=st.text(max_size=8),
    timestamp=st.sampled_from(["2026-03-01T09:00:00Z", "0001-01-01T00:00:00+14:00", "soon"]),
    message=shaped(content=st.lists(TEXT | CALL | RESULT, max_size=3)),
)
LAST = {"type": "user", "uuid": "last", "message": {"content": "Still here."}}


@settings(max_examples=400, deadline=None, derandomize=True)
@given(st.lists((ENTRY | ANY).map(json.dumps).map(str.encode) | st.binary(max_size=30), max_size=4))
def test_whatever_its_lines_hold_the_turn_after_them_is_read(tmp_path_factory, lines):
    file = tmp_path_factory.getbasetemp() / "fuzzed.jsonl"
    size = file.write_bytes(b"".join(line + b"\n" for line in [*lines, json.dumps(LAST).encode()]))
    (chunk,) = transcript.read(file, 0, file.parent)
    assert (chunk.turns[-1][:3], chunk.offset) == (("last", "user", "Still here."), size)
    assert all(isinstance(turn.text, str) for turn in chunk.turns)
