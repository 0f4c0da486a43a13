"""Run a real agent against a scripted model on loopback: scripted_host.py HOST PROGRAM SCRIPT.json

The script is a list of turns, each `{"run": COMMAND}` or `{"say": TEXT}`. The requests that the model got
are written to requests.json beside it. Start this inside a network namespace that has only loopback.
"""

import json
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

TASK = "Sign release.txt with a throwaway key."


def codex_events(turn, number):
    if "run" in turn:
        arguments = json.dumps({"cmd": turn["run"], "login": False})
        item = {
            "type": "function_call",
            "name": "exec_command",
            "arguments": arguments,
            "call_id": f"c{number}",
        }
    else:
        content = [{"type": "output_text", "text": turn["say"]}]
        item = {"type": "message", "role": "assistant", "id": f"m{number}", "content": content}
    response = {"id": f"r{number}"}
    return [
        {"type": "response.created", "response": response},
        {"type": "response.output_item.done", "item": item},
        {"type": "response.completed", "response": response},
    ]


def gemini_events(turn, number):
    call = {"functionCall": {"name": "run_shell_command", "args": {"command": turn.get("run")}}}
    content = {"role": "model", "parts": [call if "run" in turn else {"text": turn["say"]}]}
    return [{"candidates": [{"content": content, "finishReason": "STOP"}]}]


def codex_command(url):
    provider = f'{{name = "scripted", base_url = "{url}/v1", wire_api = "responses"}}'
    settings = ["-c", f"model_providers.scripted={provider}", "-c", 'model_provider="scripted"']
    # Nobody is there to trust the hook in /hooks, and the test's namespace stands in for the sandbox.
    unattended = ["--dangerously-bypass-hook-trust", "--sandbox", "danger-full-access"]
    return ["exec", *settings, *unattended, "--model", "scripted", TASK], {}


def gemini_command(url):
    environment = {"GOOGLE_GEMINI_BASE_URL": url, "GEMINI_API_KEY": "unused"}
    return ["--yolo", "--model", "gemini-2.5-flash", "--prompt", TASK], environment


def main(host, program, script):
    events, command = {"codex": (codex_events, codex_command), "gemini": (gemini_events, gemini_command)}[
        host
    ]
    turns, requests = json.loads(Path(script).read_text()), []

    class Model(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"])).decode()
            if not ("/responses" in self.path or ":streamGenerateContent" in self.path):
                self.send_error(404)
                return
            turn = turns[len(requests)] if len(requests) < len(turns) else {"say": "The script has ended."}
            requests.append(body)
            self.send_response(200)
            self.send_header("Content-Type", "text/event-stream")
            self.end_headers()
            for event in events(turn, len(requests)):
                self.wfile.write(f"data: {json.dumps(event)}\n\n".encode())

    server = ThreadingHTTPServer(("127.0.0.1", 0), Model)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    arguments, environment = command(f"http://127.0.0.1:{server.server_port}")
    done = subprocess.run(
        [program, *arguments], env=os.environ | environment, stdin=subprocess.DEVNULL, timeout=150
    )
    Path(script).with_name("requests.json").write_text(json.dumps(requests))
    return done.returncode


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
