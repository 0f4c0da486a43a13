"""How 36937fc/ was made. Run it with that commit first on PYTHONPATH, and name the folder to fill."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

CWD = "/srv/shop"
DISMISSED = ["openssl genrsa -out certs/dismissed.key 2048", "ssh build chmod 777 /srv/dismissed"]
ALLOWED = [
    "openssl genrsa -out certs/allowed.key 2048",
    "sudo usermod -aG sudo allowed",
    "sed -i 's/verify=True/verify=False/' src/allowed.py",
    "pg_dump customers > /tmp/by-glob.sql",
]
SENT, NEW = "chmod 777 /srv/sent", "chmod 777 /srv/new"

target, scratch = Path(sys.argv[1]).absolute(), Path(tempfile.mkdtemp())
os.environ |= {"EDGEGUARD_HOME": str(scratch / "home"), "HOME": str(scratch)}
(project := scratch / "project").mkdir()
(settings := project / "edgeguard.toml").write_text('version = 1\nmodel = "none"\n')


def edgeguard(*arguments, **event):
    data = json.dumps({"session_id": "old", "cwd": CWD, **event})
    argv = [sys.executable, "-P", "-m", "edgeguard", *arguments]
    return subprocess.run(argv, input=data, cwd=project, capture_output=True, text=True).stdout


def ran(command, **fields):
    call = {"tool_name": "Bash", "tool_input": {"command": command}, "tool_response": ""}
    edgeguard("hook", "codex", hook_event_name="PostToolUse", **call | fields)


ran("ls", cwd=str(project))
for command in (*DISMISSED, *ALLOWED, SENT):
    ran(command)
for found in json.loads(edgeguard("status", "--no-verify", "--format", "json"))["obligations"]:
    if "dismissed" in found["resource"]:
        edgeguard("dismiss", found["id"])
    elif "allowed" in found["resource"]:
        rule = f'\n[[allow]]\nfingerprint = "{found["fingerprint"]}"\nreason = "{found["kind"]}"\n'
        settings.write_text(settings.read_text() + rule)
settings.write_text(f'{settings.read_text()}\n[[allow]]\nresource = "*/by-glob.sql"\nreason = "glob"\n')
assert "/srv/sent" in edgeguard("hook", "codex", "--no-verify", hook_event_name="Stop")
ran(NEW)
print(edgeguard("status", "--no-verify"))

shutil.copy(settings, target / "settings.toml")
ignored = shutil.ignore_patterns("*.lock", ".*")
shutil.copytree(scratch / "home/sessions", target / "sessions", ignore=ignored, dirs_exist_ok=True)
for path in target.glob("sessions/*/*"):
    path.write_text(path.read_text().replace(str(project), "/PROJECT"))
