"""Which top-level statements of a file need which others, found without running it."""

import ast
from collections.abc import Iterable

_DEFINITIONS = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef
_COMPREHENSIONS = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp


def lines_of(statement: ast.stmt) -> range:
    """The numbers of its lines, with those of its decorators."""
    first = min(node.lineno for node in [statement, *getattr(statement, "decorator_list", [])])
    return range(first, (statement.end_lineno or first) + 1)


def names_set_by(node: ast.AST) -> set[str]:
    """The names that it defines or changes, as in `a = 1`, `a[0] = 1` and `a.append(1)`."""
    match node:
        case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name):
            return {name}
        case (
            ast.Name(name, ast.Store())
            | ast.Subscript(ast.Name(name), ctx=ast.Store())
            | ast.Attribute(ast.Name(name), ctx=ast.Store())
            | ast.Expr(ast.Call(ast.Attribute(ast.Name(name))))
        ):
            return {name}
        case ast.comprehension():
            return set()
    return {name for child in ast.iter_child_nodes(node) for name in names_set_by(child)}


def names_used_by(node: ast.AST) -> list[ast.Name]:
    """Each use of a name that is not local to a function or a comprehension in it."""
    if isinstance(node, ast.Name):
        return [node]
    used = [name for child in ast.iter_child_nodes(node) for name in names_used_by(child)]
    if not isinstance(node, ast.FunctionDef | ast.Lambda | _COMPREHENSIONS):
        return used
    local = {name.id for name in used if isinstance(name.ctx, ast.Store)}
    if isinstance(node, ast.FunctionDef | ast.Lambda):
        local |= {one.arg for one in ast.walk(node.args) if isinstance(one, ast.arg)}
    local -= {name for one in ast.walk(node) if isinstance(one, ast.Global) for name in one.names}
    return [name for name in used if name.id not in local]


def is_a_definition(statement: ast.stmt) -> bool:
    return isinstance(statement, _DEFINITIONS)


def needed_for(
    names: Iterable[str], statements: list[ast.stmt], skipped_lines: Iterable[int] = ()
) -> set[ast.stmt]:
    """The statements that set these names, and those that they need in turn."""
    wanted, skipped, needed = list(names), set(skipped_lines), set[ast.stmt]()
    sets = {statement: names_set_by(statement) for statement in statements}
    for name in wanted:
        for statement in statements:
            if name in sets[statement] and statement not in needed:
                needed.add(statement)
                wanted += [it.id for it in names_used_by(statement) if it.lineno not in skipped]
    return needed
