"""Imports run one way."""

import ast
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parent.parent / "edgeguard"

# A part imports only from the layers before its own.
LAYERS = [
    {"errors", "home", "trajectory", "kinds"},
    {"findings"},
    {"formats", "shell", "runtime", "endpoint", "verify", "consent"},
    {"ledger", "export", "tools"},
    {"rules", "secrets"},
    {"judge", "evaluation"},
    {"checker", "freeform", "report"},
    {"reading"},
    {"api"},
    {"config", "benchmark"},
    {"trust"},
    {"policy"},
    {"decisions"},
    {"hooks"},
    {"monitor"},
    {"agents", "integrations", "server"},
    {"cli"},
    {"__init__", "__main__"},
]
NEVER = {
    "runtime": {"kinds", "findings"},  # It knows nothing of obligations.
    **{
        name: {"runtime", "export"} for name in ("ledger", "rules", "secrets")
    },  # They know nothing of models.
}
UPWARDS = {
    "config": {"policy"},  # The manual shows `config.apply(report)`, which is policy's work.
    "report": {"policy", "decisions"},  # It words the decisions, and shows and explains a review.
}


def may_import(name):
    (layer,) = (index for index, layer in enumerate(LAYERS) if name in layer)
    return {name}.union(*LAYERS[:layer], UPWARDS.get(name, ())) - NEVER.get(name, set())


def imported_modules(path):
    """Less those that only name a type."""
    tree = ast.parse(path.read_bytes())
    tree.body = [it for it in tree.body if not ast.unparse(it).startswith("if TYPE_CHECKING:")]
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize(
    "part", sorted({path.relative_to(PACKAGE).parts[0] for path in PACKAGE.rglob("*.py")})
)
def test_a_part_imports_only_what_lies_under_it(part):
    name = part.removesuffix(".py")
    files = [PACKAGE / part] if part.endswith(".py") else (PACKAGE / part).rglob("*.py")
    modules = [module.split(".") for path in files for module in imported_modules(path)]
    assert {module[1] for module in modules if module[0] == "edgeguard"} <= may_import(name)
    assert not {module[0] for module in modules} & {"models", "convert", "bench", "tests", "torch", "pickle"}
