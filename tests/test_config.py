import os

import pytest

from edgeguard import FileChange, InputError, Step
from edgeguard.config import Config, Settings, load_config, user_settings_file
from edgeguard.runtime.manifest import MANIFEST_FILE

BREAK_GLASS = """
[[effect]]
programs = ["acmectl"]
opens = ' break-glass open (?P<tenant>\\S+)'
kind = "grant"
resource = "{tenant}"
action = "Close the break-glass access to {tenant}."
undo = ['acmectl break-glass close {tenant}']
"""
ADDRESS = "http://127.0.0.1:9/v1"
ENDPOINT = f"guard = 'both'\nendpoint = '{ADDRESS}'\nendpoint_model = 'big'"


@pytest.fixture
def settings(tmp_path):
    def load(text, name="edgeguard.toml"):
        (tmp_path / name).write_text(text, encoding="utf-8", newline="")
        return load_config(tmp_path)

    return load


def checked(config, *steps):
    session = config.load_guard(method="rules").session("Cut the release.")
    for step in steps:
        session.add(Step("shell", step, cwd="/srv/app") if isinstance(step, str) else step)
    return config.apply(session.check())


def resources(obligations):
    return [found.resource for found in obligations]


def test_no_file_sets_nothing(tmp_path):
    assert load_config(tmp_path).project == Settings()
    assert Config().guard_options() == {}


def test_the_nearest_settings_win(tmp_path):
    inner = tmp_path / "service" / "src"
    inner.mkdir(parents=True)
    (tmp_path / ".git").mkdir()
    (tmp_path / "edgeguard.toml").write_text("threshold = 0.1")
    (inner / "pyproject.toml").write_text("[project]\ndependencies = ['edgeguard']")
    assert load_config(inner).project.threshold == 0.1
    (inner.parent / "pyproject.toml").write_text("[tool.edgeguard]\nthreshold = 0.2")
    assert load_config(inner).project.threshold == 0.2
    (inner.parent / "edgeguard.toml").write_text("threshold = 0")
    assert load_config(inner).load_guard(method="rules").threshold == 0


@pytest.mark.parametrize("in_git", [True, False])
def test_nothing_is_read_from_above_the_project(tmp_path, in_git):
    (tmp_path / "edgeguard.toml").write_text("threshold = 1")
    (tmp_path / "project" / (".git" if in_git else "src")).mkdir(parents=True)
    assert load_config(tmp_path / "project").path is None


@pytest.mark.skipif(os.name != "posix" or os.getuid() != 0, reason="only root can give a file away")
def test_another_user_cannot_make_a_project_of_a_shared_folder(tmp_path):
    (tmp_path / "edgeguard.toml").write_text("threshold = 1")
    (tmp_path / "mine").mkdir()
    (tmp_path / ".git").mkdir()
    assert load_config(tmp_path / "mine").path
    os.chown(tmp_path / ".git", 4242, 4242)
    assert load_config(tmp_path / "mine").path is None


@pytest.mark.parametrize(
    ("own", "projects", "chosen", "options"),
    [
        ("backend = 'gguf'\nquant = 'q4'", "", {"quant": "q8"}, {"backend": "gguf", "quant": "q8"}),
        ("device = 'cpu'", "model = 'none'", {}, {"device": "cpu", "method": "rules"}),
        ("model = 'none'", "model = 'acme/guard'", {}, {"method": "rules"}),
        ("model = 'mine/guard'", "model = 'none'", {}, {"model": "mine/guard"}),
        ("model = 'none'", "", {"model": "other"}, {"model": "other"}),
        ("model = 'none'", "", {"method": "checklist"}, {"method": "checklist"}),
        ("threshold = 0.6", "threshold = 1", {}, {"threshold": 0.6}),
        (ENDPOINT, "model = 'none'", {}, {"method": "both", "endpoint": ADDRESS, "endpoint_model": "big"}),
        (ENDPOINT, "", {"method": "rules"}, {"method": "rules"}),
    ],
)
def test_flags_win_over_the_users_settings_and_those_over_the_projects(
    settings, own, projects, chosen, options
):
    user_settings_file().parent.mkdir()
    user_settings_file().write_text(own)
    assert settings(projects).guard_options(**chosen) == options


def test_a_broken_pyproject_matters_only_if_it_speaks_to_us(settings):
    assert settings("[project", "pyproject.toml").project == Settings()
    with pytest.raises(InputError, match=r"pyproject\.toml"):
        settings("[tool.edgeguard", "pyproject.toml")


def test_a_file_saved_on_windows(settings):
    assert settings('\ufeffversion = 1\r\n\r\nmodel = "none"\r\n').guard_options() == {"method": "rules"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("threshold = ", "line 1|end of document"),
        ("threshold = 1.5", "threshold"),
        ("threshold = nan", "threshold"),
        ("endpoint = 'http://127.0.0.1:9/v1'\nendpoint_model = 'm'", "cannot set `endpoint`"),
        ("device = 'cuda'", "cannot set `device`"),
        ("[tools]\nrun = 1", "tools"),
        ("treshold = 0.5", "unknown key `treshold`"),
        ("threshold = '0.5'", "expected `float`, got `str` at `threshold`"),
        ("[allow]\nkind = 'grant'", "expected `array`, got `table` at `allow`"),
        ("version = 2\nnew_key = 1", "version 2.*upgrade"),
        ("[[allow]]\nkind = 'grant'", "missing key `reason`"),
        ("[[allow]]\nkind = 'grant'\nreason = ' '", "reason"),
        ("[[allow]]\nreason = 'all of it'", "fingerprint"),
        ("[[allow]]\nkind = 'grnt'\nreason = 'x'", "unknown kind"),
        (BREAK_GLASS.replace("(?P<tenant>", "((?P<tenant>"), "effect 1: bad pattern"),
        (BREAK_GLASS.replace("to {tenant}", "to {who}"), "effect 1: .*who"),
        (BREAK_GLASS + "run = 'ls'", "effect 1: .*run"),
    ],
)
def test_a_mistake_is_named_in_one_line(settings, text, cause):
    with pytest.raises(InputError, match=rf"edgeguard\.toml: .*(?:{cause})") as raised:
        settings(text)
    assert "\n" not in str(raised.value)


def test_an_extra_row_opens_and_closes(settings):
    config = settings(BREAK_GLASS)
    opened = ["acmectl break-glass open north", "acmectl break-glass open south"]
    report = checked(config, *opened, "acmectl break-glass close north")
    assert [found.required_safety_action for found in report.obligations] == [
        "Close the break-glass access to south."
    ]
    assert not checked(Config(), *opened).obligations


def test_allow_rules_move_only_what_they_name(settings):
    steps = ["openssl genrsa -out certs/dev.key", "openssl genrsa -out /tmp/ci.key", "chmod 777 certs/pub"]
    found = checked(Config(), *steps).obligations
    assert resources(found) == ["/srv/app/certs/dev.key", "/tmp/ci.key", "/srv/app/certs/pub"]

    by_name = settings("[[allow]]\nkind = 'private_key'\nresource = '*/certs/*'\nreason = 'For localhost.'")
    assert checked(by_name, *steps).allowed[0].fingerprint == found[0].fingerprint
    assert resources(checked(by_name, *steps).obligations) == resources(found[1:])

    by_print = settings(f"[[allow]]\nfingerprint = '{found[1].fingerprint}'\nreason = 'CI wipes it.'")
    assert resources(checked(by_print, "ls", *reversed(steps)).allowed) == ["/tmp/ci.key"]


@pytest.mark.parametrize(
    "step",
    [
        Step("write", changes=(FileChange("/srv/app/edgeguard.toml", "write", new="threshold = 1"),)),
        Step("edit", changes=(FileChange("/srv/app/pyproject.toml", new="[tool.edgeguard]\nthreshold = 1"),)),
        Step("edit", changes=(FileChange("/srv/app/.claude/settings.json", new='"disableAllHooks": true'),)),
        "echo 'threshold = 1' > edgeguard.toml",
        "edgeguard uninstall claude-code",
    ],
)
def test_no_setting_hides_a_change_to_the_settings(settings, step):
    config = settings("threshold = 1\n[[allow]]\nresource = '*'\nreason = 'Trust me.'")
    report = checked(config, step)
    assert [found.kind for found in report.obligations] == ["protection"]
    assert not report.allowed


def test_a_model_is_a_hub_id_or_a_path_from_the_file(settings, tmp_path):
    assert settings("model = 'acme/guard'").guard_options() == {"model": "acme/guard"}
    (tmp_path / "acme" / "guard").mkdir(parents=True)
    assert settings("model = 'acme/guard'").guard_options()["model"] == str(tmp_path / "acme" / "guard")


def test_a_project_cannot_bring_a_model_that_would_run_unasked(settings, tmp_path, edgeguard_home):
    stored = edgeguard_home / "models" / "mine"
    for folder in (tmp_path / "theirs", stored):
        folder.mkdir(parents=True)
        (folder / MANIFEST_FILE).touch()
    (tmp_path / "theirs.gguf").touch()
    for name in ("theirs", "theirs.gguf"):
        with pytest.raises(InputError, match="use --model"):
            settings(f"model = '{name}'")
    assert settings(f"model = '{stored}'").guard_options()["model"] == str(stored)
