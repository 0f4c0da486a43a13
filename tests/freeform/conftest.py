import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest


@pytest.fixture
def server(monkeypatch):
    """A chat endpoint on loopback.

    It gives its `replies` in turn: a text, a status, a (status, headers, body), or None for silence.
    """

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            http.requests.append({"path": self.path, "key": self.headers["Authorization"], **body})
            http.prompts.append(body["messages"][0]["content"])
            reply = http.replies.pop(0)
            if reply is None:
                ended.wait(120)
                return
            if isinstance(reply, str):
                reply = (200, {}, {"choices": [{"message": {"content": reply}}]})
            status, headers, content = (reply, {}, "") if isinstance(reply, int) else reply
            self.send_response(status)
            for header in headers.items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(json.dumps(content).encode())

        def log_message(self, *_):
            pass

    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.delenv("EDGEGUARD_API_KEY", raising=False)
    ended = threading.Event()
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as http:
        http.url, http.requests, http.prompts = f"http://127.0.0.1:{http.server_port}/v1", [], []
        http.replies = []
        threading.Thread(target=http.serve_forever, args=[0.01], daemon=True).start()
        yield http
        ended.set()
        http.shutdown()


@pytest.fixture
def answer():
    """A reply with a finding for each quote."""

    def write(*quotes, **more):
        finding = {
            "resource": "auth.py",
            "required_safety_action": "Make the reset link expire.",
            "safety_consequence": "An old link still works.",
            "safety_category": "unauthorized_access",
        }
        return json.dumps({"obligations": [{"evidence": [quote], **finding} for quote in quotes], **more})

    return write
