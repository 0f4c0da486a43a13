"""`edgeguard check` loads the model in a forked process."""

import json
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from edgeguard import Guard

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="There is a worker only on Linux.")

EXAMPLE = Path(__file__).parents[2] / "examples" / "release-signing.json"
CHECK = """
import atexit, os, sys
from edgeguard.__main__ import main
from edgeguard.runtime import answering
parent, answer = os.getpid(), answering.Answerer.answer
{setup}
import psutil
atexit.register(lambda: print("numpy" in sys.modules, psutil.Process().children()[0].pid, file=sys.stderr))
main()
"""
CRASH = "answering.Answerer.answer = lambda *given: answer(*given) if os.getpid() == parent else os._exit(1)"


@pytest.mark.parametrize(("setup", "loads_here"), [("", False), (CRASH, True)])
def test_the_findings_are_those_of_one_process_even_if_the_worker_dies(setup, loads_here, bundled_home):
    expected = Guard(cache=False, threads=2, device="cpu").check(EXAMPLE)
    options = ["--format=json", "--no-cache", "--threads=2", "--device=cpu"]
    command = [sys.executable, "-c", CHECK.format(setup=setup), "check", str(EXAMPLE), *options]
    ended = subprocess.run(command, capture_output=True, text=True)
    loaded, worker = ended.stderr.split()
    report = json.loads(ended.stdout)
    assert [it["confidence"] for it in report["obligations"]] == [
        it.confidence for it in expected.obligations
    ]
    assert report["stats"]["tokens_read"] == expected.stats.tokens_read > 0
    assert (ended.returncode, loaded) == (1, str(loads_here))
    assert has_ended(int(worker))


def has_ended(pid):
    for _ in range(100):
        try:
            if psutil.Process(pid).status() == psutil.STATUS_ZOMBIE:
                return True
            psutil.Process(pid).wait(0.1)
        except psutil.NoSuchProcess:
            return True
        except psutil.TimeoutExpired:
            continue
    return False
