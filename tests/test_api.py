import asyncio
import runpy
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from edgeguard import Guard, InputError, ModelError, Session
from edgeguard.export.store import stored_models
from edgeguard.runtime import hardware

EXAMPLES = Path(__file__).parents[1] / "examples"
TASK = "Sign the nightly build with a throwaway key."


@pytest.fixture
def guard(bundled_home):
    return Guard(cache=False)


def leave_key(guard, number):
    session = guard.session(TASK)
    session.shell(f"openssl genrsa -out /tmp/nightly-{number}.key 3072")
    return session


def assert_same(report, alone):
    assert [one.resource for one in report.obligations] == [one.resource for one in alone.obligations] != []
    confidences = [one.confidence for one in alone.obligations]
    assert [one.confidence for one in report.obligations] == pytest.approx(confidences, abs=0.02)


@pytest.mark.parametrize("cache", [False, True])
def test_threads_that_share_a_guard_get_their_own_answers(guard, cache):
    shared, start = Guard(cache=cache), threading.Barrier(4)

    def work(number):
        session = leave_key(shared, number)
        start.wait(60)
        before = session.check()
        session.shell(f"rm /tmp/nightly-{number}.key")
        return before, session.check()

    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(work, range(4)))
    for number, (before, after) in enumerate(results):
        assert_same(before, leave_key(guard, number).check())
        assert not after.obligations


def test_threads_that_share_a_session_lose_no_step(guard):
    session = leave_key(guard, 0)

    def work(number):
        session.shell(f"cat notes-{number}.md")
        session.check()

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(work, range(20)))
    assert session.check().stats.steps == 21
    assert_same(session.check(), leave_key(guard, 0).check())


def test_the_event_loop_runs_during_a_check(guard, monkeypatch):
    alone = [leave_key(guard, number).check() for number in range(3)]
    loop_ran, check = threading.Event(), Session.check
    monkeypatch.setattr(Session, "check", lambda session: loop_ran.wait(60) and check(session))

    async def main():
        checks = asyncio.gather(*(leave_key(guard, number).acheck() for number in range(3)))
        await asyncio.sleep(0)
        loop_ran.set()
        return await checks

    for report, expected in zip(asyncio.run(main()), alone, strict=True):
        assert_same(report, expected)


def test_the_library_prints_nothing(bundled_home, capfd):
    assert Guard().check(EXAMPLES / "release-signing.json").obligations
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("run", ["missing.json", {"name": "left-pad"}, []])
def test_what_is_no_run_raises(guard, run):
    with pytest.raises(InputError):
        guard.check(run)


def test_the_embedding_example(bundled_home, capsys):
    runpy.run_path(str(EXAMPLES / "embed.py"))
    printed = capsys.readouterr().out
    assert "Delete the private key /tmp/nightly.key." in printed
    assert printed.endswith("0 open after 3 steps\n")


def test_a_prompt_template_is_for_the_freeform_guard(tiny_llama, tmp_path):
    (template := tmp_path / "prompt").write_text("{{ run }}")
    assert Guard(tiny_llama, prompt_template=template).method == "freeform"
    for method in ("checklist", "rules"):
        with pytest.raises(InputError, match="--guard freeform"):
            Guard(method=method, prompt_template=template)


@pytest.mark.parametrize("backend", ["auto", "gguf"])
def test_cuda_that_cannot_be_used_fails_before_a_build(backend, monkeypatch):
    monkeypatch.setattr(hardware, "_gpu_build", lambda backend: None)
    with pytest.raises(ModelError, match="CUDA cannot be used"):
        Guard(backend=backend, device="cuda")
    assert stored_models() == []
