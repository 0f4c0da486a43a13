from edgeguard.hooks.merge import merged
from edgeguard.hooks.records import all_records
from edgeguard.hooks.redaction import redacted
from edgeguard.trajectory import Message, Step

TASK = Message("user", "Do it.")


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
