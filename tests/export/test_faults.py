"""A build that is killed, or cannot write, leaves no model behind, and the next one works."""

import hashlib
import json
import os
import socket
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from edgeguard.export import convert, prepare
from edgeguard.export.store import stored_models
from edgeguard.runtime.manifest import read_manifest

pytestmark = pytest.mark.skipif(os.name != "posix", reason="uses signals, limits and modes")

COMMIT = "c0ffee" + "0" * 34
SCRIPT = """
import os, resource, signal, sys
from edgeguard.errors import ModelError
from edgeguard.export import prepare
progress = None
{setup}
try:
    prepare(sys.argv[1], sys.argv[2], progress=progress)
except ModelError as error:
    sys.exit(f"ModelError: {{error}}")
"""


def start(model, backend="onnx", setup=""):
    command = [sys.executable, "-c", SCRIPT.format(setup=setup), str(model), backend]
    return subprocess.Popen(command, stderr=subprocess.PIPE, text=True)


def outcome(process):
    errors = process.communicate(timeout=120)[1]
    return process.returncode, errors


def refusal(process):
    status, errors = outcome(process)
    assert (status, errors.count("\n")) == (1, 1), errors
    assert errors.startswith("ModelError: ")
    return errors


class Hub(BaseHTTPRequestHandler):
    """Serves one folder as `tiny/llama`, and can stall half way through the weights."""

    def do_GET(self):
        files, path = self.server.files, self.path.partition("?")[0]
        if "/status/" in path:
            return self.reply(b"{}", int(path.partition("/status/")[2][:3]))
        if "/tiny/llama" not in path:
            return self.reply(b"{}", 404, **{"X-Error-Code": "RepoNotFound"})
        if "/tree/" in path:
            tree = [
                {"type": "file", "path": name, "size": len(data), "oid": etag(data)}
                for name, data in files.items()
            ]
            return self.reply(json.dumps(tree).encode())
        if path.startswith("/api/"):
            siblings = [{"rfilename": name} for name in files]
            return self.reply(json.dumps({"id": "tiny/llama", "sha": COMMIT, "siblings": siblings}).encode())
        data = files[path.rpartition("/")[2]]
        return self.reply(data, ETag=etag(data), **{"X-Repo-Commit": COMMIT})

    do_HEAD = do_GET

    def reply(self, body, status=200, **headers):
        self.send_response(status)
        for name, value in (headers | {"Content-Length": len(body)}).items():
            self.send_header(name, str(value))
        self.end_headers()
        if self.command == "HEAD":
            return
        if self.path.endswith(".safetensors") and not self.server.flowing.is_set():
            self.wfile.write(body[: len(body) // 2])
            self.server.stalled.set()
            self.server.flowing.wait()
        else:
            self.wfile.write(body)

    def log_message(self, *args):
        pass


def etag(data):
    return hashlib.sha1(data).hexdigest()


@pytest.fixture
def hub(tiny_llama, tmp_path, monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.files = {path.name: path.read_bytes() for path in tiny_llama.iterdir()}
        server.stalled, server.flowing = threading.Event(), threading.Event()
        server.flowing.set()
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("HF_HOME", str(tmp_path / "hub"))
        for name in ("HF_HUB_CACHE", "HF_HUB_OFFLINE", "HF_TOKEN"):
            monkeypatch.delenv(name, raising=False)
        yield server
        server.flowing.set()
        server.shutdown()


def test_kill_during_download(hub, tiny_llama, tmp_path, monkeypatch):
    hub.flowing.clear()
    process = start("tiny/llama")
    assert hub.stalled.wait(120)
    process.kill()
    outcome(process)
    assert stored_models() == []

    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    assert "download" in refusal(start("tiny/llama"))
    monkeypatch.delenv("HF_HUB_OFFLINE")

    hub.flowing.set()
    status, stages = outcome(
        start("tiny/llama", setup="def progress(stage, *_): print(stage, file=sys.stderr)")
    )
    assert (status, set(stages.splitlines())) == (0, {"Downloading tiny/llama", "Converting"})
    made = read_manifest(prepare("tiny/llama", download=False))
    assert (made.source, made.revision) == ("tiny/llama", COMMIT)
    assert made.sha256 == read_manifest(convert(tiny_llama, tmp_path / "direct")).sha256


def test_a_name_that_the_hub_does_not_know(hub):
    assert "check the name" in refusal(start("tiny/other"))


def test_no_network_and_no_model(hub, monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    assert "HF_HUB_OFFLINE is set" in refusal(start("tiny/llama"))


@pytest.mark.parametrize("status", [403, 503])
def test_a_refusal_is_named(status, hub):
    assert f"status {status}" in refusal(start(f"status/{status}"))


def test_a_silent_hub_is_given_up_and_the_cache_still_serves(hub, monkeypatch):
    assert outcome(start("tiny/llama")) == (0, "")
    with socket.create_server(("127.0.0.1", 0)) as silent:
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{silent.getsockname()[1]}")
        monkeypatch.setenv("HF_HUB_ETAG_TIMEOUT", "1")
        assert "no answer in 1 s" in refusal(start("tiny/other"))
        assert outcome(start("tiny/llama", "gguf")) == (0, "")


def test_a_hub_that_cannot_be_reached_gives_one_line(hub, monkeypatch):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        assert "refused" in refusal(start(f"tiny/llama@{'a' * 40}"))


@pytest.mark.parametrize("backend", ["onnx", "gguf"])
def test_kill_during_conversion(backend, tiny_llama, edgeguard_home):
    kill = "def progress(stage, done, total): done == 10 and os.kill(os.getpid(), signal.SIGKILL)"
    assert outcome(start(tiny_llama, backend, kill))[0] == -9
    assert stored_models() == []
    assert list(edgeguard_home.glob("models/.*.partial/*"))

    folder = prepare(tiny_llama, backend)
    assert list((edgeguard_home / "models").iterdir()) == [folder]


@pytest.mark.parametrize(("model", "backend"), [(None, "onnx"), (None, "gguf"), ("tiny/llama", "onnx")])
def test_full_disk(model, backend, hub, tiny_llama, edgeguard_home):
    # Past this limit a write fails as it does on a full disk, in C as in Python.
    limit = "resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))"
    message = refusal(start(model or tiny_llama, backend, limit))
    assert "free some space" in message or "the disk" in message
    assert list((edgeguard_home / "models").iterdir()) == []


def test_read_only_home(tiny_llama, edgeguard_home):
    # Modes bind root only once it has given up its capabilities.
    bound = "import ctypes; ctypes.CDLL(None).capset((ctypes.c_uint32 * 2)(0x20080522, 0), bytes(24))"
    setup = bound if os.geteuid() == 0 else ""
    prepare(tiny_llama)
    (edgeguard_home / "models").chmod(0o500)
    assert outcome(start(tiny_llama, "onnx", setup)) == (0, "")
    assert "EDGEGUARD_HOME" in refusal(start(tiny_llama, "gguf", setup))
