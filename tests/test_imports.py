"""Imports run one way."""

import ast
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parent.parent / "edgeguard"

BASE = {"errors", "home", "trajectory", "masking"}
FINDINGS = {"kinds", "findings"}
CORE = {*BASE, *FINDINGS, "formats", "ledger", "runtime", "export", "guards"}
MAY_IMPORT = {
    **dict.fromkeys([*BASE, "endpoint"], BASE),
    **dict.fromkeys(FINDINGS, FINDINGS),
    "formats": BASE,
    "runtime": BASE,  # It knows nothing of obligations.
    "export": {*BASE, "runtime"},
    "ledger": {*BASE, "kinds"},  # It knows nothing of models.
    "guards": {*BASE, *FINDINGS, "ledger", "runtime"},
    "report": {*BASE, *FINDINGS, "formats", "evaluation"},
    "api": CORE,
    "config": {*CORE, "api"},
    "evaluation": {*CORE, "endpoint"},
    "benchmark": {*CORE, "api", "evaluation", "report"},
    "agents": {*CORE, "api", "config", "report"},
    "cli": {*CORE, "api", "config", "report", "agents", "benchmark", "evaluation", "endpoint"},
    "__init__": {*BASE, "api", "findings"},
    "__main__": {"cli"},
}


def imported_modules(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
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
    assert {module[1] for module in modules if module[0] == "edgeguard"} <= {name, *MAY_IMPORT[name]}
    assert not {module[0] for module in modules} & {"models", "convert", "bench", "tests", "torch", "pickle"}
