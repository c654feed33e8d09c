"""How a run of tokens sits in its syntax tree: what it is, and under which conditions it runs."""

from tree_sitter import Node

from vouched.rules.anchoring.outline import FUNCTION_LITERALS
from vouched.rules.anchoring.tokens import Tokens, names

# Nodes that only hold others. A statement is the same statement whether or not it is alone in its block.
_CONTAINERS = names(
    "module program source_file translation_unit compilation_unit block statement_block statement_list "
    "compound_statement body_statement then class_body declaration_list field_declaration_list constructor_body "
    "enum_body_declarations parenthesized_expression stream document block_node flow_node block_mapping "
    "block_sequence var_spec_list"
)
_CONTROL = names(
    "if_statement elif_clause else_clause for_statement for_in_statement enhanced_for_statement foreach_statement "
    "for_range_loop while_statement do_statement with_statement try_statement try_with_resources_statement "
    "except_clause catch_clause finally_clause match_statement case_clause switch_statement switch_expression "
    "switch_case switch_default switch_section switch_rule switch_block_statement_group case_statement "
    "expression_switch_statement type_switch_statement select_statement expression_case type_case default_case "
    "communication_case defer_statement go_statement synchronized_statement lock_statement using_statement "
    "if_expression match_expression match_arm for_expression while_expression loop_expression unsafe_block "
    "preproc_if preproc_ifdef preproc_elif preproc_else if unless elsif else while until for case when begin rescue "
    "ensure if_modifier unless_modifier while_modifier"
)
_KEYED = names("block_mapping_pair flow_pair pair")
_BODY_FIELDS = names("body consequence alternative")
_HEAD_ENDS = names(": => -> {")
_MAX_DEPTH = 200


def outermost(node: Node, low: int, high: int) -> Node:
    """The largest construct around a token that lies between two byte offsets."""
    best = node
    for _ in range(_MAX_DEPTH):
        parent = node.parent
        if parent is None or parent.start_byte < low or parent.end_byte > high:
            break
        node = parent
        if node.type not in _CONTAINERS:
            best = node
    return best


def role(node: Node) -> bytes:
    """What a construct is, and what expression it is part of: `f()` differs from the `f()` in `not f()`."""
    parent = node.parent
    while parent is not None and parent.type == "parenthesized_expression":
        parent = parent.parent
    within = "" if parent is None or parent.type in _CONTAINERS or parent.type in _CONTROL else parent.type
    return f"{node.type} {within}".encode()


def conditions(family: str, data: bytes, node: Node) -> list[bytes]:
    """The branches, loops, handlers, closures and keys that enclose a node, innermost first."""
    found: list[bytes] = []
    for _ in range(_MAX_DEPTH):
        parent = node.parent
        if parent is None:
            break
        kind = parent.type
        if kind in _CONTROL:
            found += _branch(family, data, parent, node)
        elif kind in FUNCTION_LITERALS:
            found.append(b"function")
        elif kind in _KEYED and family in ("yaml", "json") and (key := parent.child_by_field_name("key")) != node:
            found += Tokens(family, data, [key] if key else []).texts
        node = parent
    return found


def _branch(family: str, data: bytes, control: Node, child: Node) -> list[bytes]:
    head: list[Node] = []
    in_head = True
    side = ""
    for index, part in enumerate(control.children):
        field = control.field_name_for_child(index)
        if field in _BODY_FIELDS or part.type in _CONTAINERS - {"parenthesized_expression"} or part.type in _CONTROL:
            in_head = in_head and not part.is_named
        if part == child:
            if in_head or field == "condition":
                return [control.type.encode()]
            side = "else" if field == "alternative" else ""
        elif in_head or field == "condition":
            head.append(part)
            ends_head = part.type in _HEAD_ENDS and "for" not in control.type
            if ends_head or part.type == "switch_label" or (field and control.type.startswith("preproc")):
                in_head = False
        elif part.type == "elif_clause" and part.end_byte <= child.start_byte:
            head += part.children_by_field_name("condition")
    if control.type == "preproc_ifdef" and _is_include_guard(control):
        return []
    return [side.encode(), *Tokens(family, data, head).texts]


def _is_include_guard(control: Node) -> bool:
    name, *rest = control.named_children
    defined = rest[0].child_by_field_name("name") if rest and rest[0].type == "preproc_def" else None
    return defined is not None and defined.text == name.text
