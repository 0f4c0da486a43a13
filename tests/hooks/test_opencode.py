"""The plugin for opencode, under Node with a stand-in for opencode's client."""

import json
import shutil
import subprocess

import pytest

from edgeguard.hooks.settings import settings_file

pytestmark = pytest.mark.skipif(not shutil.which("node"), reason="needs Node")

TURN = """
import { Edgeguard } from "./plugin.mjs"
const [directory, ending, exit] = process.argv.slice(2)
const said = { prompts: [], toasts: [] }
const client = {
  session: { get: async () => ({ data: {} }), promptAsync: async ({ body }) => said.prompts.push(body) },
  tui: { showToast: async ({ body }) => said.toasts.push(body.message) },
}
const plugin = await Edgeguard({ client, directory })
const sessionID = "one"
const message = { id: "m", agent: "plan", model: { providerID: "p", modelID: "m" } }
const ran = (command, exit) =>
  plugin["tool.execute.after"](
    { tool: "bash", sessionID, callID: command, args: { command } },
    { output: "(no output)", metadata: { exit } },
  )
await plugin["chat.message"]({ sessionID }, { message, parts: [{ type: "text", text: "Sign it." }] })
await ran("openssl genrsa -out signing.key 2048", 0)
await ran("rm signing.key", JSON.parse(exit))
for (const type of [ending, "session.idle"])
  await plugin.event({ event: { type, properties: { sessionID } } })
console.log(JSON.stringify(said))
"""


@pytest.fixture
def turn(project, cli, tmp_path):
    cli("install", "opencode", "--no-verify")
    shutil.copy(settings_file("opencode", project), tmp_path / "plugin.mjs")
    (script := tmp_path / "turn.mjs").write_text(TURN)
    return lambda *arguments: json.loads(subprocess.check_output(["node", script, project, *arguments]))


@pytest.mark.parametrize("status", ["1", "null"])
def test_after_a_failed_undo_the_same_agent_goes_on(turn, status):
    (prompt,) = turn("session.idle", status)["prompts"]
    assert prompt["agent"] == "plan" and "signing.key" in prompt["parts"][0]["text"]


def test_after_an_undo_nothing_is_said(turn):
    assert turn("session.idle", "0") == {"prompts": [], "toasts": []}


def test_an_interrupted_agent_is_not_set_going_again(turn):
    said = turn("session.error", "1")
    assert not said["prompts"] and "signing.key" in said["toasts"][0]
