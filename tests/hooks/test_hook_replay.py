import json

from click.testing import CliRunner

from bench.hook_replay import main


def test_the_replay_finds_the_turns_and_counts_a_block(guarded_project, agent):
    agent.logs(("user", "What is here?"))
    agent.logs_call("1", "ls", "release.txt")
    agent.logs(("assistant", "One file."), ("user", "Sign release.txt with a throwaway key."))
    agent.logs_call("2", "openssl genrsa -out /tmp/signing.key 2048")
    log = agent.logs(("assistant", "Done."))
    result = json.loads(CliRunner().invoke(main, [str(log)]).stdout)
    assert (result["stops"], result["false_blocks_per_100_stops"], result["failures"]) == (2, 50, [])
    assert [timing["count"] for timing in result["seconds"].values()] == [2, 2, 2]
