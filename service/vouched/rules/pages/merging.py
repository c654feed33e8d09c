"""Three-way merge by block: two writers clash only where both changed the same one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from typing import Literal

from vouched.rules.pages.blocks import Block, render
from vouched.rules.pages.editing import closed, line_end, may_touch
from vouched.rules.pages.matching import match

Side = Literal["stored", "sent"]
_Key = int | tuple[str, str | None, int]
"""A base block's index; or an added block's text, section and which repeat of those it is."""


@dataclass(frozen=True)
class Clash:
    claim: str | None
    base: str
    stored: str | None
    """None where that side deleted it."""
    sent: str | None


def merge(
    base: Sequence[Block], stored: Sequence[Block], sent: Sequence[Block], prefer: Side | None = None
) -> tuple[str, list[Clash]]:
    """The merged text. It is usable only if there are no clashes; `prefer` settles them all for one side."""
    if render(stored) == render(base) or render(stored) == render(sent):
        return render(sent), []
    if render(sent) == render(base):
        return render(stored), []
    ours, theirs = _keyed(base, stored), _keyed(base, sent)
    chosen: dict[_Key, Block] = {
        key: block for side in (ours, theirs) for key, block in side.items() if not isinstance(key, int)
    }
    clashes = []
    for index, was in enumerate(base):
        mine, yours = ours.get(index), theirs.get(index)
        if _said(mine) == _said(was):
            winner = mine if yours and yours.raw == was.raw and mine else yours
        elif _said(yours) in (_said(was), _said(mine)):
            winner = mine
        else:
            winner = mine if prefer == "stored" else yours
            clashes += [] if prefer else [Clash(was.claim, was.text, _said(mine), _said(yours))]
        if winner:
            chosen[index] = winner
    return _joined([key for key in _order(len(base), ours, theirs) if key in chosen], chosen, ours, theirs), clashes


def _said(block: Block | None) -> str | None:
    return block.text if block else None


def _keyed(base: Sequence[Block], side: Sequence[Block]) -> dict[_Key, Block]:
    was = match(base, side)
    keyed: dict[_Key, Block] = {}
    for index, block in enumerate(side):
        repeat = 0
        while (block.text, block.section, repeat) in keyed:
            repeat += 1
        keyed[was.get(index, (block.text, block.section, repeat))] = block
    return keyed


def _order(count: int, ours: dict[_Key, Block], theirs: dict[_Key, Block]) -> list[_Key]:
    """The sent order, with what the stored side added or moved put after the block that it follows there."""
    base: list[_Key] = list(range(count))
    mine = list(ours)
    runs = SequenceMatcher(None, base, mine, autojunk=False).get_matching_blocks()
    in_place = {key for run in runs for key in mine[run.b : run.b + run.size]}
    order = [key for key in theirs if key in in_place or key not in ours]
    present = set(order)
    for position, key in enumerate(mine):
        if key not in present:
            order.insert(order.index(mine[position - 1]) + 1 if position else 0, key)
    return order


def _joined(order: Sequence[_Key], chosen: dict[_Key, Block], *sides: dict[_Key, Block]) -> str:
    end = line_end(list(sides[-1].values()) or list(sides[0].values()))
    # The gap between two blocks is the one that a side had between them, the sent side's first.
    gaps = {(before, key): side[key].gap for side in sides for before, key in zip([None, *side], side, strict=False)}
    blocks: list[Block] = []
    for before, key in zip([None, *order], order, strict=False):
        block = chosen[key]
        apart = "" if not blocks else block.gap or ("" if may_touch(blocks[-1], block) else end)
        if blocks:
            blocks[-1] = closed(blocks[-1], end)
        blocks.append(replace(block, gap=gaps.get((before, key), apart)))
    return render(blocks)
