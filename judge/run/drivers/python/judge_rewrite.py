"""Adds the calls of `judge_probe` to an answer's syntax tree. The answer still gives the same outputs."""

from __future__ import annotations

import ast
from itertools import count

import judge_costs
import judge_probe

OPERATORS = {ast.Lt: "lt", ast.LtE: "le", ast.Gt: "gt", ast.GtE: "ge", ast.Eq: "eq", ast.NotEq: "ne"}
# Only these can make a sequence or a set.
BUILDING = (ast.Add, ast.Mult, ast.BitOr, ast.BitAnd, ast.Sub)
DEEPER = """
_judge_depth[0] += 1
if _judge_depth[0] > _judge_depth[1]: _judge_depth[1] = _judge_depth[0]
try: pass
finally: _judge_depth[0] -= 1
"""


def name(probe: str) -> ast.expr:
    return ast.Name(f"_judge_{probe}", ast.Load())


def call(probe: str, *arguments: ast.expr) -> ast.Call:
    return ast.Call(name(probe), list(arguments), [])


def is_scalar(node: ast.expr) -> bool:
    if isinstance(node, ast.UnaryOp):
        return True
    return isinstance(node, ast.Constant) and not (isinstance(node.value, str) and len(node.value) > 1)


class Steps(ast.NodeTransformer):
    """Takes a step for each call and for each turn of a loop."""

    def stepping(self, node: ast.For | ast.While | ast.FunctionDef) -> ast.AST:
        self.generic_visit(node)
        node.body.insert(0, ast.Expr(call("step")))
        return node

    visit_For = visit_While = visit_FunctionDef = stepping  # noqa: N815

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        node.body = ast.BoolOp(ast.And(), [call("step"), self.visit(node.body)])
        return node

    def visit_comprehension(self, node: ast.comprehension) -> ast.AST:
        self.generic_visit(node)
        node.ifs.insert(0, call("step"))
        return node


class Skipping(ast.NodeTransformer):
    """Leaves alone what only looks like an expression."""

    def visit(self, node: ast.AST) -> ast.AST:
        is_pattern = type(node).__name__ == "MatchValue"
        visited: ast.AST = node if is_pattern or isinstance(node, ast.arg) else super().visit(node)
        return visited


class Costs(Skipping):
    """Tracks the depth of calls, and charges built-in operations."""

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        self.generic_visit(node)
        *entering, guard = ast.parse(DEEPER).body
        assert isinstance(guard, ast.Try)
        guard.body, node.body = node.body, [*entering, guard]
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        called = getattr(node.func, "id", None) or getattr(node.func, "attr", "")
        is_quick = (called in ("min", "max") and len(node.args) > 1) or (called == "pop" and not node.args)
        if called not in judge_costs.RULES or is_quick:
            return node
        return ast.Call(name("call"), [ast.Constant(called), node.func, *node.args], node.keywords)

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.ctx, ast.Del):
            node.value = call("shortened", node.value)
        return call("made", node) if isinstance(node.slice, ast.Slice) and isinstance(node.ctx, ast.Load) else node

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        for part in node.values:
            if isinstance(part, ast.FormattedValue):
                part.value = call("made", self.visit(part.value))  # type: ignore[arg-type]
        return node

    def visit_Starred(self, node: ast.Starred) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.ctx, ast.Load):
            node.value = call("made", node.value)
        return node

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        has_number = any(type(getattr(side, "value", None)) in (int, float) for side in (node.left, node.right))
        may_build = isinstance(node.op, ast.Mult) or (isinstance(node.op, BUILDING) and not has_number)
        return call("made", node) if may_build else node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.op, BUILDING) and not is_scalar(node.value):
            node.value = call("made", node.value)
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        left, operator, right = node.left, node.ops[0], node.comparators[0]
        if len(node.ops) == 1 and isinstance(operator, (ast.In, ast.NotIn)):
            probed = call("contains", left, right)
        elif len(node.ops) == 1 and isinstance(operator, (ast.Eq, ast.NotEq)) and not is_scalar(right):
            probed = call("equal", left, right)
        else:
            return node
        return ast.UnaryOp(ast.Not(), probed) if isinstance(operator, (ast.NotIn, ast.NotEq)) else probed


class Operands(Skipping):
    """Notes the two sides of each comparison, remainder, minimum and maximum; each condition; and some indexes."""

    def __init__(self) -> None:
        self.sites = count()
        # The names of lists whose length is a constant.
        self.tables: set[str] = set()

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        made = node.value
        if isinstance(made, ast.BinOp) and isinstance(made.left, ast.List) and isinstance(made.right, ast.Constant):
            self.tables.update(map(ast.unparse, node.targets))
        return self.generic_visit(node)

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        is_fixed = self.tables and ast.unparse(node.value) in self.tables and not isinstance(node.slice, ast.Slice)
        self.generic_visit(node)
        if is_fixed:
            node.slice = self.noted(name("first"), node.slice, ast.Constant(0))
        return node

    def noted(self, function: ast.expr, a: ast.expr, b: ast.expr) -> ast.expr:
        return call("compare", ast.Constant(next(self.sites)), function, a, b)

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        sides = [node.left, *node.comparators]
        # The middle of a chain is then evaluated twice.
        inner = [part for side in sides[1:-1] for part in ast.walk(side)]
        if any(isinstance(part, (ast.Call, ast.NamedExpr)) for part in inner):
            return node
        if any(type(operator) not in OPERATORS for operator in node.ops):
            return node
        links = [self.noted(name(OPERATORS[type(op)]), *sides[i : i + 2]) for i, op in enumerate(node.ops)]
        return ast.BoolOp(ast.And(), links) if len(links) > 1 else links[0]

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        return self.noted(name("mod"), node.left, node.right) if isinstance(node.op, ast.Mod) else node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        is_pair = len(node.args) == 2 and not node.keywords and ast.Starred not in map(type, node.args)
        is_choice = is_pair and getattr(node.func, "id", "") in ("min", "max")
        return self.noted(node.func, *node.args) if is_choice else node

    def branching(self, node: ast.If | ast.IfExp) -> ast.AST:
        self.generic_visit(node)
        node.test = self.condition(node.test)
        return node

    visit_If = visit_IfExp = branching  # noqa: N815

    def condition(self, test: ast.expr) -> ast.expr:
        if isinstance(test, ast.BoolOp):
            return ast.BoolOp(test.op, [self.condition(value) for value in test.values])
        if isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not):
            return ast.UnaryOp(test.op, self.condition(test.operand))
        called = [getattr(it, "id", "") for it in (test.func, *test.args[1:2])] if isinstance(test, ast.Call) else [""]
        is_noted = called[0] == "_judge_compare" and called[1] != "_judge_mod"
        return test if is_noted else self.noted(name("first"), test, ast.Constant(0))


def rewritten(source: str, path: str) -> ast.Module:
    judge_probe.install()
    tree = ast.parse(source, path)
    (Operands() if judge_probe.WATCHES_OPERANDS else Costs()).visit(tree)
    Steps().visit(tree)
    return ast.fix_missing_locations(tree)
