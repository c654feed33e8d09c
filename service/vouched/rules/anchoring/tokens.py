"""A syntax tree as a run of tokens, without what a formatter or a comment can change."""

import re
from collections.abc import Sequence

from tree_sitter import Node

# Marks stand for structure that has no token of its own: indentation, precedence, lists.
OPEN, CLOSE = b"\x01", b"\x02"
# A span neither starts nor ends with one of these, so that a neighbour coming or going leaves it alone.
LOOSE_ENDS = frozenset({OPEN, CLOSE, b","})


def names(spaced: str) -> frozenset[str]:
    return frozenset(spaced.split())


COMMENTS = names("comment line_comment block_comment html_comment line_continuation")
_QUOTED = names("string double_quote_scalar single_quote_scalar quoted_key")
_ATOMS = names(
    "string_literal raw_string_literal interpreted_string_literal char_literal character_literal rune_literal "
    "template_string regex verbatim_string_literal interpolated_string_expression heredoc_body subshell "
    "delimited_symbol bare_string bare_symbol system_lib_string template_literal_type anchor alias_name"
)
_NUMBERS = names("integer float number int_literal float_literal")
_GROUPS = names("parenthesized_expression parenthesized_type parenthesized_statements condition_clause")
_OPERATIONS = names(
    "binary_operator boolean_operator comparison_operator not_operator unary_operator conditional_expression await "
    "lambda named_expression binary_expression unary_expression ternary_expression await_expression arrow_function "
    "assignment_expression as_expression satisfies_expression cast_expression type_cast_expression range_expression "
    "reference_expression pointer_expression update_expression instanceof_expression sequence_expression "
    "yield_expression lambda_expression closure_expression union_type intersection_type function_type "
    "prefix_unary_expression comma_expression binary unary conditional"
)
_YAML_COLLECTIONS = names("block_mapping flow_mapping block_sequence flow_sequence")
_PYTHON_TUPLES = names("tuple expression_list pattern_list tuple_pattern")
_MARKED = {
    "python": _OPERATIONS | _PYTHON_TUPLES | {"block"},
    "yaml": _YAML_COLLECTIONS,
}
# For each family: the punctuation that is a matter of style, by the type of the node that holds it.
_OPTIONAL: dict[str, dict[str, frozenset[str]]] = {
    "python": dict.fromkeys([*_PYTHON_TUPLES, "import_from_statement", "with_clause"], names("( )")),
    "javascript": {
        "formal_parameters": names("( )"),
        "union_type": names("|"),
        "object_type": names(","),
        "interface_body": names(","),
    },
    "rust": {"match_arm": names(",")},
    "yaml": dict.fromkeys([*_YAML_COLLECTIONS, "block_sequence_item", "document"], names("[ ] { } , - --- ...")),
}
_PARENTHESES = names("( )")
_OPTIONAL_SEMICOLONS = names("python javascript go ruby")
_CLOSERS = frozenset({b")", b"]", b"}", b">"})
_STRING = re.compile(rb"""([A-Za-z]*)('''|\"\"\"|'|")(.*)\2""", re.DOTALL)


class Tokens:
    """The tokens of some nodes. `nodes[i]` is where `texts[i]` came from."""

    def __init__(self, family: str, data: bytes, roots: Sequence[Node]) -> None:
        self.texts: list[bytes] = []
        self.nodes: list[Node] = []
        self._family = family
        self._data = data
        self._walk(roots)

    def _walk(self, roots: Sequence[Node]) -> None:
        family, data, texts, nodes = self._family, self._data, self.texts, self.nodes
        marked = _MARKED.get(family, _OPERATIONS)
        optional = _OPTIONAL.get(family, {})
        skipped = COMMENTS | {";"} if family in _OPTIONAL_SEMICOLONS else COMMENTS
        # A node in a tuple stands for its own end.
        stack: list[Node | tuple[Node]] = list(reversed(roots))
        while stack:
            node = stack.pop()
            if isinstance(node, tuple):
                self._drop_trailing_comma()
                texts.append(CLOSE)
                nodes.append(node[0])
                continue
            kind = node.type
            if kind in skipped:
                continue
            if kind in _SPECIAL and node.is_named:
                text = self._special(node, kind)
            elif node.child_count:
                children = node.children
                if kind in marked and (kind != "union_type" or node.named_child_count > 1):
                    texts.append(OPEN)
                    nodes.append(node)
                    stack.append((node,))
                if dropped := _PARENTHESES if kind in _GROUPS else optional.get(kind):
                    children = [child for child in children if child.type not in dropped]
                    if kind in ("formal_parameters", "import_from_statement", "with_clause"):
                        children = children[:-1] if children and children[-1].type == "," else children
                stack += reversed(children)
                continue
            else:
                text = data[node.start_byte : node.end_byte].strip()
                if text in _CLOSERS:
                    self._drop_trailing_comma()
            if text:
                texts.append(text)
                nodes.append(node)

    def _drop_trailing_comma(self) -> None:
        if self.texts and self.texts[-1] == b",":
            self.texts.pop()
            self.nodes.pop()

    def _special(self, node: Node, kind: str) -> bytes:
        text = self._data[node.start_byte : node.end_byte]
        if kind in _QUOTED:
            return b"" if self._is_docstring(node) else self._string(text)
        if kind == "concatenated_string":
            parts = [self._string(part.text or b"") for part in node.named_children if part.type not in COMMENTS]
            prefix = max(part.partition(b'"')[0] for part in parts)
            return prefix + b'"' + b"".join(part.partition(b'"')[2] for part in parts)
        if kind == "string_scalar":
            return b'"' + b" ".join(text.split())
        if kind == "block_scalar":
            return _block_scalar(text)
        if kind in ("jsx_text", "preproc_arg"):
            return b" ".join(text.split())
        return text.lower() if kind in _NUMBERS else text

    def _is_docstring(self, node: Node) -> bool:
        if self._family != "python" or (self.texts and self.texts[-1] in (b"(", b",", b"=")):
            return False
        parent = node.parent
        return parent is not None and parent.type == "expression_statement" and parent.child_count == 1

    def _string(self, text: bytes) -> bytes:
        found = _STRING.fullmatch(text)
        if found is None:
            return b'"' + text
        prefix, quote, body = found[1].lower().replace(b"u", b""), found[2], found[3]
        if b"\\" not in body:
            prefix = prefix.replace(b"r", b"")
        body = body.replace(b"\\'", b"'").replace(b'\\"', b'"')
        # In these languages single quotes turn escapes and interpolation off.
        if self._family in ("ruby", "yaml", "toml") and quote[:1] == b"'" and (b"\\" in body or b"#{" in body):
            prefix = b"r"
        if b"f" in prefix:
            body = re.sub(rb"\{[^{}]*\}", lambda field: field[0].replace(b"'", b'"').replace(b" ", b""), body)
        return prefix + b'"' + body


_SPECIAL = _QUOTED | _ATOMS | _NUMBERS | names("concatenated_string string_scalar block_scalar jsx_text preproc_arg")


def _block_scalar(text: bytes) -> bytes:
    style, *lines = text.rstrip().split(b"\n")
    margin = min((len(line) - len(line.lstrip()) for line in lines if line.strip()), default=0)
    return b"\n".join([style.strip(), *(line[margin:].rstrip() for line in lines)])
