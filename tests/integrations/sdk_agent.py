"""Run the Claude Agent SDK in the working folder: sdk_agent.py TASK NOTICES.json"""

import json
import sys
from pathlib import Path

import anyio
from claude_agent_sdk import ClaudeAgentOptions, ClaudeSDKClient

from edgeguard import Monitor
from edgeguard.integrations.claude_agent_sdk import GuardHooks


async def main(task, notices_file):
    notices = []
    guard = GuardHooks(Monitor(folder="."), notify=notices.append)
    async with ClaudeSDKClient(ClaudeAgentOptions(hooks=guard.hooks(), allowed_tools=["Bash"])) as client:
        await client.query(task)
        async for _ in client.receive_response():
            pass
    Path(notices_file).write_text(json.dumps(notices))


if __name__ == "__main__":
    anyio.run(main, *sys.argv[1:])
