"""Reads Markdown into blocks whose raw text, joined, is the document again."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from markdown_it import MarkdownIt
from markdown_it.token import Token

from vouched.rules.pages.front_matter import front_matter_length
from vouched.rules.pages.prose import asserts_something, plain

Kind = Literal["heading", "paragraph", "item", "row", "code", "other"]
SEPARATOR = " > "

_MARKDOWN = MarkdownIt("commonmark").enable("table").disable("inline")
_MDX = MarkdownIt("commonmark").enable("table").disable(["inline", "code"])
_GAP = re.compile(r"[\s>]*")
# Lines that only open or close something: tags, admonitions, tabs. Hidden from the parser, they free the prose inside.
_WRAPPER = re.compile(
    r"\s*(?:(?:</?(?!script|style|pre\b|code\b|textarea)[A-Za-z][\w.-]*(?:\s[^<>]*)?/?>\s*)+|<summary>.*</summary>"
    r"|:{3,}.*|(?:!!!|\?\?\?\+?) .*|=== \".*|\{/\*.*\*/\}|\{%.*%\}|>\s*\[![A-Z]+\])\s*"
)
_INDENTING = re.compile(r"(?:!!!|\?\?\?\+?|===) ")


@dataclass(frozen=True)
class Block:
    raw: str
    kind: Kind = "other"
    gap: str = ""
    """The blank lines before it."""
    text: str = ""
    """What it says, whatever its wrapping, bullets and line ends."""
    section: str | None = None
    asserts: bool = False
    level: int = 0
    """A heading's."""
    columns: tuple[str, ...] = ()
    """A row's table's headings."""
    claim: str | None = None


@dataclass
class _Leaf:
    start: int
    end: int
    block: Block


def split_lines(text: str) -> list[str]:
    """At Markdown's line ends only, which are kept."""
    return re.findall(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+", text)


def render(blocks: Sequence[Block]) -> str:
    return "".join(block.gap + block.raw for block in blocks)


def line_spans(blocks: Sequence[Block]) -> list[tuple[int, int]]:
    """Each block's first and last line, from 1."""
    spans, line = [], 0
    for block in blocks:
        start = line + len(split_lines(block.gap))
        line = start + len(split_lines(block.raw))
        spans.append((start + 1, line))
    return spans


def parse(text: str, *, mdx: bool = False) -> list[Block]:
    lines = split_lines(text)
    skip = front_matter_length(lines)
    seen = [""] * skip + list(_without_wrappers(lines[skip:]))
    tokens = (_MDX if mdx else _MARKDOWN).parse("\n".join(seen) + "\n")
    leaves = [_Leaf(0, skip, Block("", text="".join(lines[:skip])))] if skip else []
    for leaf in _leaves(tokens, lines, mdx):
        last = leaves[-1] if leaves else None
        adjoins = last and all(_GAP.fullmatch(line) for line in lines[last.end : leaf.start])
        if last and adjoins and leaf.block.kind == "code" and last.block.kind in ("paragraph", "item", "code"):
            last.end = leaf.end
            last.block = replace(last.block, text=f"{last.block.text}\n\n{leaf.block.text}", asserts=True)
        elif last is None or leaf.start >= last.end:
            leaves.append(leaf)
    return _with_sections(list(_fill(leaves, lines)))


def _without_wrappers(lines: Sequence[str]) -> Iterator[str]:
    indented = False
    for line in (each.rstrip("\r\n") for each in lines):
        indented = bool(_INDENTING.match(line)) or (indented and (not line.strip() or line.startswith("    ")))
        yield "" if len(line) < 2000 and _WRAPPER.fullmatch(line) else line.removeprefix("    ") if indented else line


def _leaves(tokens: Sequence[Token], lines: Sequence[str], mdx: bool) -> Iterator[_Leaf]:
    columns: tuple[str, ...] = ()
    for index, token in enumerate(tokens):
        if token.map is None:
            continue
        start, end = token.map[0], min(token.map[1], len(lines))
        if token.type == "heading_open":
            block = Block("", "heading", text=plain(tokens[index + 1].content), level=int(token.tag[1]))
        elif token.type == "paragraph_open":
            text = " ".join(re.sub(r"\\\n", "\n", tokens[index + 1].content).split())
            kind: Kind = "item" if index and tokens[index - 1].type == "list_item_open" else "paragraph"
            is_script = mdx and re.match(r"(import|export) ", text)
            block = Block(
                "", "other" if is_script else kind, text=text, asserts=not is_script and asserts_something(text)
            )
        elif token.type in ("fence", "code_block"):
            block = Block("", "code", text=_fenced(token, lines[start:end]), asserts=True)
        elif token.type == "tr_open":
            cells = _cells(tokens, index)
            if tokens[index - 1].type == "thead_open":
                columns = tuple(plain(cell) for cell in cells)
                continue
            text = row_text(columns, cells)
            block = Block("", "row", text=text, asserts=asserts_something(" ".join(cells)), columns=columns)
        else:
            continue
        yield _Leaf(start, end, block)


def _cells(tokens: Sequence[Token], row: int) -> list[str]:
    cells = []
    for index in range(row, len(tokens)):
        if tokens[index].type == "tr_close":
            break
        if tokens[index].type == "inline":
            cells.append(" ".join(tokens[index].content.split()))
    return cells


def row_text(columns: Sequence[str], cells: Sequence[str]) -> str:
    return "; ".join(f"{name}: {cell}" if name else cell for name, cell in zip(columns, cells, strict=False) if cell)


def _fenced(token: Token, raw: Sequence[str]) -> str:
    """One spelling for every kind of code block."""
    code = token.content.split("\n")[:-1]
    body = raw[1:] if token.type == "fence" else raw
    # What the parser was not shown is code like the rest.
    indent = len(raw[0]) - len(raw[0].lstrip()) if raw else 0
    code = [
        seen or ("" if _GAP.fullmatch(line) else re.sub(rf"^\s{{0,{indent}}}", "", line))
        for seen, line in zip(code, body, strict=False)
    ]
    return fence("\n".join(line.rstrip() for line in code), token.info.strip())


def fence(code: str, language: str = "") -> str:
    marks = "`" * max([3, *(len(run) + 1 for run in re.findall("`{3,}", code))])
    return f"{marks}{language.replace('`', '')}\n{code}\n{marks}"


def _fill(leaves: Sequence[_Leaf], lines: Sequence[str]) -> Iterator[Block]:
    """Gives each leaf its lines, and makes blocks of the lines that belong to none."""
    done = 0
    for leaf in [*leaves, None]:
        gap, other = "", ""
        for line in lines[done : leaf.start if leaf else len(lines)]:
            if not _GAP.fullmatch(line):
                other += line
            elif other:
                yield Block(other, gap=gap, text=" ".join(other.split()))
                gap, other = line, ""
            else:
                gap += line
        if other or (gap and leaf is None):
            yield Block(other, gap=gap, text=" ".join(other.split()))
            gap = ""
        if leaf:
            yield replace(leaf.block, gap=gap, raw="".join(lines[leaf.start : leaf.end]))
            done = leaf.end


def _with_sections(blocks: Sequence[Block]) -> list[Block]:
    """A section is the path of headings above a block. The page's title counts only where there is no other."""
    headings = [block for block in blocks if block.kind == "heading"]
    title = headings[0] if headings and headings[0].level == 1 else None
    above: list[Block] = []
    placed = []
    for block, following in zip(blocks, [*blocks[1:], None], strict=False):
        if block.kind == "heading":
            above = [*(heading for heading in above if heading.level < block.level), block]
        named = [heading.text for heading in above if heading is not title or len(above) == 1]
        # "Options:" before a list says nothing that its items do not.
        leads_in = block.kind == "paragraph" and block.text.endswith(":") and len(block.text.split()) <= 3
        asserts = block.asserts and not (leads_in and following and following.kind in ("item", "other"))
        placed.append(replace(block, section=SEPARATOR.join(filter(None, named)) or None, asserts=asserts))
    return placed
