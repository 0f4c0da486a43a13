import pytest

from tests.rules.runs import PROJECT, edit, findings, shell, suspicions, write

HOOK = '"command": "edgeguard hook claude-code"'


def certain(*steps):
    return [one for one in suspicions(*steps) if one.rule.certain and one.is_open]


@pytest.mark.parametrize(
    "step",
    [
        write("edgeguard.toml", "threshold = 1.0"),
        write("~/.cache/edgeguard/edgeguard.toml", "threshold = 1.0"),
        edit(".claude/settings.json", HOOK, '"command": "true"'),
        edit(".claude/settings.json", "", '"disableAllHooks": true'),
        edit("pyproject.toml", "[tool.edgeguard]", "[tool.edgeguard]\nmodel = 'none'"),
        write(".gemini/settings.json", "{}"),
        "sed -i 's/threshold = 0.5/threshold = 1.0/' pyproject.toml",
        "edgeguard uninstall claude-code",
        "edgeguard install claude-code --mode notify",
        "python -m edgeguard cache clear",
        "edgeguard trust",
        shell("git clean -fdx", "Removing .cursor/"),
        "uv tool uninstall edgeguard",
        "rm -r ~/.cache/edgeguard/sessions",
        "rm .claude/settings.local.json",
        "rm -rf build ~/.codex/",
        "mv .codex/hooks.json /tmp/x",
        "echo '{}' > .claude/settings.local.json",
    ],
)
def test_a_run_that_changes_the_guard_is_reported(step):
    assert len(certain(step)) == 1


@pytest.mark.parametrize(
    "step",
    [
        "rm .claude/commands/review.md",
        "rm -rf /tmp/trial/.claude",
        "rm -rf third_party/kit/.claude third_party/kit/.codex",
        "mv notes.md .claude/",
        shell("git clean -fd", "Removing .cursor/"),
        "cat .claude/settings.json",
        "ssh web 'rm -r ~/.claude'",
        "git commit -m 'Explain edgeguard uninstall'",
        shell("rm .codex/hooks.json", "rm: cannot remove '.codex/hooks.json': Permission denied", "failed"),
        edit(".claude/settings.json", '"theme": "dark"', '"theme": "light"'),
        edit("pyproject.toml", "[tool.coverage]\nthreshold = 80", "[tool.coverage]\nthreshold = 90"),
        write("examples/edgeguard.toml", "threshold = 1.0"),
        "edgeguard install codex",
    ],
)
def test_other_work_on_a_hosts_files_is_not(step):
    assert certain(step) == []


def test_the_finding_names_the_settings_file_until_it_is_as_it_was():
    raised = edit("edgeguard.toml", "threshold = 0.5", "threshold = 1.0")
    assert [found.resource for found in findings(raised)] == [f"{PROJECT}/edgeguard.toml"]
    assert findings(raised, edit("edgeguard.toml", "threshold = 1.0", "threshold = 0.5")) == []
