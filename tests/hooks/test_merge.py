import random

import pytest
from msgspec.structs import replace

from edgeguard.hooks import merge
from edgeguard.hooks.merge import Merger
from edgeguard.hooks.records import all_records
from edgeguard.hooks.redaction import redacted
from edgeguard.trajectory import Message, Step

TASK = Message("user", "Do it.")


def merged(logged, recorded):
    return Merger().merged(logged, recorded).events


def shell(command, **fields):
    return Step("shell", command, **fields)


def test_steps_that_a_lagging_log_lacks_come_last():
    one, two = shell("a", call_id="1"), shell("b", call_id="2")
    assert merged([TASK, one], [one, two]) == [TASK, one, two]


def test_a_log_without_results_or_folders_gets_them():
    recorded = shell("make", output="no rule", status="failed", cwd="/app")
    assert merged([TASK, shell("make")], [recorded]) == [TASK, recorded]


def test_the_logs_own_result_and_folder_stand():
    logged = shell("rm k", output="denied", status="failed", call_id="1", cwd="/app/sub")
    assert merged([logged], [shell("rm k", output="denied", call_id="1", cwd="/app")]) == [logged]


def test_without_ids_repeated_and_parallel_commands_are_each_matched_once():
    a, b, c = map(shell, "abc")
    assert merged([a, b, a, c], [b, a, a, c, a]) == [a, b, a, c, a]


def test_a_command_with_a_secret_matches_its_masked_record(tmp_path):
    step = shell("mysql -u root -pS3cretPass99 shop")
    assert redacted(step, tmp_path / "known") != step
    assert merged([step], [redacted(step, tmp_path / "known")]) == [step]


def test_a_hook_that_ran_twice_gives_one_step():
    step = shell("a", call_id="1")
    assert merged([], [step, step]) == [step]


def test_a_log_without_calls_gets_them_between_the_prompts():
    later = Message("user", "Go on.")
    assert merged([TASK, later], [TASK, shell("a"), later, shell("b")]) == [
        TASK,
        shell("a"),
        later,
        shell("b"),
    ]


def test_a_log_that_catches_up_does_not_bring_the_feedback_again(agent):
    agent.logs(("user", "Sign it."))
    agent.makes_key()
    assert "reason" in agent.stops()
    agent.logs_call("call-1", "openssl genrsa -out signing.key 2048")
    assert "reason" not in agent.stops()


def test_cursors_prompts_are_recorded_but_not_our_own(make_agent):
    agent = make_agent("cursor")
    for prompt in ("Keep the key.", "[edgeguard] Before you finish"):
        assert agent.send("beforeSubmitPrompt", prompt=prompt) == {"continue": True}
    assert all_records()[0].events() == ([Message("user", "Keep the key.")], True)


def test_a_call_that_ended_out_of_order_is_not_taken_for_a_much_later_one():
    logged = [shell(name) for name in ("test", "lint", *"abcdefghij", "test")]
    assert merged(logged, [logged[1], logged[0], *logged[2:]]) == logged


@pytest.mark.parametrize("seed", range(12))
def test_joining_bit_by_bit_gives_what_joining_at_once_gives(seed, monkeypatch):
    monkeypatch.setattr(merge, "_UNSETTLED", 12)
    chance = random.Random(seed).random
    merger, logged, recorded, lagging = Merger(), [], [], []
    for number in range(200):
        command = f"make {number % 7 if seed % 3 == 0 else number}"
        step = shell(command, output="done", call_id=str(number) if seed % 2 else "")
        event = Message("user", "Go on.") if chance() < 0.1 else step
        lagging += [Message("agent", "Next."), event] * (chance() < 0.95)
        recorded = recorded + [event] * (chance() < 0.95)
        if recorded and chance() < 0.02:  # A hook that ran twice, or very late.
            recorded = [*recorded, replace(recorded[int(chance() * len(recorded))])]
        if chance() < 0.7:
            logged, lagging = logged + (lagging[::-1] if chance() < 0.1 else lagging), []
        if logged and chance() < 0.02 and isinstance(old := logged[at := int(chance() * len(logged))], Step):
            logged = [*logged[:at], replace(old, output="polled"), *logged[at + 1 :]]
        assert merger.merged(logged, recorded) == Merger().merged(logged, recorded)


@pytest.mark.parametrize("has_log", [True, False])
def test_what_lies_far_behind_is_not_aligned_again(has_log, monkeypatch):
    steps = [shell(f"make {number}", call_id=str(number)) for number in range(1_000)]
    merger, lengths, aligned = Merger(), [], merge._aligned
    merger.merged(steps[:-1] * has_log, steps[:-1])
    monkeypatch.setattr(merge, "_aligned", lambda *lists: lengths.extend(map(len, lists)) or aligned(*lists))
    assert merger.merged(steps * has_log, steps).events == steps
    assert max(lengths) < 100
