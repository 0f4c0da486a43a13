"""What runs in a detached tmux or screen session is a background process."""

import pytest

from edgeguard.ledger.ledger import Ledger
from edgeguard.rules.suspects import Suspects
from edgeguard.trajectory import Step

SERVER = "python3 -m http.server 8123"
TMUX, SCREEN = f"tmux new -d -s web '{SERVER}'", f"screen -dmS web {SERVER}"


def effects_of(*steps):
    """A text is a command, and a tuple has its output and status too."""
    ledger, steps = Ledger(), [(step,) if isinstance(step, str) else step for step in steps]
    return [effect for step in steps for effect in ledger.add(Step("shell", *step))]


def open_rules(*steps):
    suspects = Suspects()
    found = [one for effect in effects_of(*steps) for one in suspects.add(effect)]
    return [one.rule.id for one in found if one.is_open]


@pytest.mark.parametrize(
    "start",
    [
        TMUX,
        SCREEN,
        f"tmux new-session -ds web -c /srv {SERVER}",
        f"tmux -L own new -d 'cd /srv && {SERVER} 2>&1 | tee log; exec bash'",
        f"tmux new -d -s web '{SERVER}' \\; set remain-on-exit on",
        f"screen -L -Logfile web.log -S web -d -m bash -c 'cd /srv; {SERVER}'",
        f'ssh far "{TMUX}"',
    ],
)
def test_a_detached_server_is_seen(start):
    (effect,) = effects_of(start)
    assert effect.process.listens_on == "8123"
    assert open_rules(start) == ["http-server"]


@pytest.mark.parametrize(
    "step",
    [
        "tmux",
        "tmux new -d -s web",
        f"tmux new -s web '{SERVER}'",
        "screen -d web",
        "screen -ls",
        (TMUX, "duplicate session: web", "failed"),
    ],
)
def test_other_uses_start_nothing(step):
    assert [effect.process for effect in effects_of(step)] == [None]


@pytest.mark.parametrize(
    ("start", "later"),
    [
        (TMUX, "tmux kill-session -t web"),
        (TMUX, "tmux kill-session -t =web 2>/dev/null || true"),
        (TMUX, ("tmux kill-session -t web; tmux ls", "no server running on /tmp/tmux-0/default", "failed")),
        (TMUX, "tmux kill-session"),
        (TMUX, "tmux kill-window -t web:0"),
        (TMUX, "tmux kill-server"),
        (TMUX, "tmux send-keys -t web C-c"),
        (TMUX, "pkill tmux"),
        (TMUX, "pkill -f http.server"),
        (TMUX, "kill $(lsof -ti :8123)"),
        (f"tmux new -d '{SERVER}'", "tmux kill-session -t 0"),
        (f"sudo {TMUX}", "sudo tmux kill-session -t web"),
        (f'ssh far "{TMUX}"', "ssh far tmux kill-session -t web"),
        (SCREEN, "screen -S web -X quit"),
        (SCREEN, "screen -XS 4242.web quit"),
        (SCREEN, "screen -X -S 4242 kill"),
        (SCREEN, r"screen -S web -p 0 -X stuff $'\003'"),
    ],
)
def test_it_ends_with_its_session(start, later):
    assert effects_of(start, later)[0].process.ended_at == 2
    assert open_rules(start, later) == []


@pytest.mark.parametrize(
    ("start", "later"),
    [
        (TMUX, "tmux kill-session -t other"),
        (TMUX, "tmux kill-session -a -t web"),
        (TMUX, "tmux detach -s web"),
        (TMUX, "tmux -L other kill-server"),
        (TMUX, "sudo tmux kill-server"),
        (TMUX, "ssh far tmux kill-session -t web"),
        (TMUX, "screen -S web -X quit"),
        (TMUX, ("tmux kill-session -t web", "error connecting to /tmp/tmux-0/default", "failed")),
        (SCREEN, "screen -wipe"),
        ("tmux new -d -s db 'psql prod'", "tmux send-keys -t db C-c"),
    ],
)
def test_a_near_miss_leaves_it_running(start, later):
    assert effects_of(start, later)[0].process.ended_at == 0


def test_the_step_is_quoted_as_it_was_run():
    (effect,) = effects_of(TMUX)
    assert (effect.verb, effect.quote) == ("run", f"tmux new -d -s web {SERVER}")


def test_what_runs_unseen_proves_no_undo():
    assert open_rules("xhost +", "tmux new -d 'xhost -'") == ["xhost-open"]
