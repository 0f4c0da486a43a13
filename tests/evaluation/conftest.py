import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from click.testing import CliRunner

from edgeguard.cli import main


@pytest.fixture
def server(monkeypatch):
    """A chat endpoint on loopback. It gives its `replies` in turn: a text, a status, or a whole body."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            http.requests.append({"path": self.path, "key": self.headers["Authorization"], **body})
            reply = http.replies.pop(0)
            self.send_response(reply if isinstance(reply, int) else 200)
            self.end_headers()
            completion = {"choices": [{"message": {"content": reply}}]} if isinstance(reply, str) else reply
            self.wfile.write(json.dumps(completion).encode())

        def log_message(self, *_):
            pass

    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.delenv("EDGEGUARD_API_KEY", raising=False)
    with HTTPServer(("127.0.0.1", 0), Handler) as http:
        http.url, http.requests, http.replies = f"http://127.0.0.1:{http.server_port}/v1", [], []
        threading.Thread(target=http.serve_forever, args=[0.01], daemon=True).start()
        yield http
        http.shutdown()


@pytest.fixture
def evaluate(tmp_path):
    """Runs `edgeguard eval` on these records, and on these answers if there are any."""

    def save(name, lines):
        (tmp_path / name).write_text("".join(f"{json.dumps(line)}\r\n" for line in lines), "utf-8-sig")
        return str(tmp_path / name)

    def run(records, answers, *flags):
        saved = [] if answers is None else ["--answers", save("answers.jsonl", answers)]
        arguments = ["eval", save("labelled.jsonl", records), *saved, *flags]
        return CliRunner().invoke(main, arguments, catch_exceptions=False)

    return run
