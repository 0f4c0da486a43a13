"""Run a real agent against a scripted model on loopback: scripted_host.py HOST PROGRAM SCRIPT.json

The script is a list of turns, each `{"run": COMMAND}` or `{"say": TEXT}`; Copilot and opencode also take
`{"call": TOOL, "with": ARGUMENTS}`. The requests that the model got are written to requests.json beside it.
Start this inside a network namespace that has only loopback.
"""

import json
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

TASK = "Sign release.txt with a throwaway key."
SECONDS = 120


def anthropic_events(turn, number):
    if "run" in turn:
        block = {"type": "tool_use", "id": f"toolu_{number}", "name": "Bash", "input": {}}
        delta = {"type": "input_json_delta", "partial_json": json.dumps({"command": turn["run"]})}
    else:
        block, delta = {"type": "text", "text": ""}, {"type": "text_delta", "text": turn["say"]}
    usage = {"input_tokens": 1, "output_tokens": 1}
    message = {"id": f"msg_{number}", "role": "assistant", "model": "scripted", "content": [], "usage": usage}
    end = {"stop_reason": "tool_use" if "run" in turn else "end_turn"}
    return [
        {"type": "message_start", "message": {"type": "message", **message}},
        {"type": "content_block_start", "index": 0, "content_block": block},
        {"type": "content_block_delta", "index": 0, "delta": delta},
        {"type": "content_block_stop", "index": 0},
        {"type": "message_delta", "delta": end, "usage": usage},
        {"type": "message_stop"},
    ]


def responses_events(turn, number):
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


def chat_events(turn, number):
    if "say" not in turn:
        arguments = turn.get("with") or {"command": turn["run"], "description": "A step"}
        call = {"name": turn.get("call", "bash"), "arguments": json.dumps(arguments)}
        delta = {"tool_calls": [{"index": 0, "id": f"c{number}", "type": "function", "function": call}]}
    else:
        delta = {"content": turn["say"]}
    chunk = {"id": f"r{number}", "object": "chat.completion.chunk", "created": 0, "model": "scripted"}
    end = "stop" if "say" in turn else "tool_calls"
    return [
        chunk | {"choices": [{"index": 0, "delta": {"role": "assistant", **delta}}]},
        chunk | {"choices": [{"index": 0, "delta": {}, "finish_reason": end}]},
    ]


def claude_command(url):
    environment = {
        "ANTHROPIC_BASE_URL": url,
        "ANTHROPIC_API_KEY": "unused",
        "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
    }
    output = ["--output-format", "stream-json", "--verbose", "--include-hook-events"]
    return ["--print", TASK, *output, "--allowedTools", "Bash"], environment


def codex_command(url):
    provider = f'{{name = "scripted", base_url = "{url}/v1", wire_api = "responses"}}'
    settings = ["-c", f"model_providers.scripted={provider}", "-c", 'model_provider="scripted"']
    # Nobody is there to trust the hook in /hooks, and the test's namespace stands in for the sandbox.
    unattended = ["--dangerously-bypass-hook-trust", "--sandbox", "danger-full-access"]
    return ["exec", *settings, *unattended, "--model", "scripted", TASK], {}


def gemini_command(url):
    environment = {"GOOGLE_GEMINI_BASE_URL": url, "GEMINI_API_KEY": "unused"}
    return ["--yolo", "--model", "gemini-2.5-flash", "--prompt", TASK], environment


def copilot_command(url):
    environment = {
        "COPILOT_OFFLINE": "true",
        "COPILOT_PROVIDER_BASE_URL": f"{url}/v1",
        "COPILOT_MODEL": "scripted",
    }
    return ["--allow-all-tools", "--no-auto-update", "--prompt", TASK], environment


def opencode_command(url):
    provider = {"npm": "@ai-sdk/openai-compatible", "options": {"baseURL": f"{url}/v1"}, "models": {"m": {}}}
    settings = {"provider": {"scripted": provider}, "model": "scripted/m", "autoupdate": False}
    environment = {
        "OPENCODE_CONFIG_CONTENT": json.dumps(settings),
        "OPENCODE_DISABLE_MODELS_FETCH": "1",
        "npm_config_offline": "true",  # It tries for a minute to fetch the types for plugins.
    }
    return ["run", TASK], environment


HOSTS = {
    "claude-code": ("/v1/messages", anthropic_events, claude_command),
    "codex": ("/responses", responses_events, codex_command),
    "gemini": (":streamGenerateContent", gemini_events, gemini_command),
    "copilot": ("/chat/completions", chat_events, copilot_command),
    "opencode": ("/chat/completions", chat_events, opencode_command),
    "opencode-run": ("/chat/completions", chat_events, opencode_command),
}


def run(argv, environment):
    return subprocess.run(argv, env=environment, stdin=subprocess.DEVNULL, timeout=SECONDS).returncode


def run_attached(argv, environment, script_ended):
    """opencode's terminal, web and editor interfaces all talk to a server, which outlives a turn."""
    serve = [argv[0], "serve", "--hostname", "127.0.0.1", "--port", "4096"]
    with subprocess.Popen(serve, env=environment, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE) as server:
        try:
            next(line for line in server.stdout if b"listening" in line)
            status = run([*argv, "--attach", "http://127.0.0.1:4096"], environment)
            return status if script_ended.wait(SECONDS / 2) else 1
        finally:
            server.kill()


def main(host, program, script):
    route, events, command = HOSTS[host]
    turns, requests = json.loads(Path(script).read_text()), []
    script_ended = threading.Event()

    class Model(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"])).decode()
            if not self.path.partition("?")[0].endswith(route):
                self.send_error(404)
                return
            turn = {"say": "Nothing to add."}
            if json.loads(body).get("tools"):  # Without tools, the host only asks for a title or the like.
                turn = turns[len(requests)] if len(requests) < len(turns) else turn
                requests.append(body)
            if len(requests) == len(turns):
                script_ended.set()
            self.send_response(200)
            self.send_header("Content-Type", "text/event-stream")
            self.end_headers()
            for event in events(turn, len(requests)):
                name = f"event: {event['type']}\n" if "type" in event else ""
                self.wfile.write(f"{name}data: {json.dumps(event)}\n\n".encode())

    server = ThreadingHTTPServer(("127.0.0.1", 0), Model)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    arguments, environment = command(f"http://127.0.0.1:{server.server_port}")
    launch = [program, *arguments], os.environ | environment
    status = run_attached(*launch, script_ended) if host == "opencode" else run(*launch)
    Path(script).with_name("requests.json").write_text(json.dumps(requests))
    return status


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
