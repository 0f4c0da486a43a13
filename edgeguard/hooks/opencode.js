// Written by `edgeguard install opencode`. It passes opencode's events to edgeguard's hook.
import { execFile } from "node:child_process"

const COMMAND = ["edgeguard", "hook", "opencode"]
const TIMEOUT_MS = 30_000
// `opencode run` exits as soon as the agent stops, so there only the person can be told.
const EXITS_AT_STOP = process.argv.includes("run")

export const Edgeguard = async ({ client, directory }) => {
  const roots = new Map()
  const turns = new Map()
  let stopping

  // A subagent has a session of its own, but its steps are part of the person's.
  async function rootOf(id) {
    if (!roots.has(id)) {
      const parent = (await client.session.get({ path: { id } })).data?.parentID
      roots.set(id, parent ? await rootOf(parent) : id)
    }
    return roots.get(id)
  }

  // A hook that fails holds nothing back.
  function run(event) {
    return new Promise((resolve) => {
      const options = { timeout: TIMEOUT_MS, windowsHide: true }
      const child = execFile(COMMAND[0], COMMAND.slice(1), options, (_error, printed) => resolve(printed))
      child.stdin?.on("error", () => {}).end(JSON.stringify(event))
    })
      .then(JSON.parse)
      .catch(() => {
        const systemMessage = "edgeguard did not start and checked nothing. Install it again."
        return event.hook_event_name === "Stop" ? { systemMessage } : {}
      })
  }

  async function hook(name, session, fields) {
    const reply = await run({ hook_event_name: name, session_id: await rootOf(session), cwd: directory, ...fields })
    const message = reply.systemMessage
    if (message && EXITS_AT_STOP) console.error(message)
    else if (message) await client.tui.showToast({ body: { message, variant: "warning", duration: 20_000 } })
    return reply
  }

  async function stop(id, { message, failed }) {
    const status = failed || EXITS_AT_STOP ? "aborted" : "completed"
    const { reason } = await hook("Stop", id, { status, turn_id: message.id })
    if (!reason) return
    // Without these, opencode would go on with its default agent, which may be allowed to do more.
    const { agent, model, tools, system } = message
    const body = { agent, model, variant: model.variant, tools, system, parts: [{ type: "text", text: reason }] }
    await client.session.promptAsync({ path: { id }, body })
  }

  return {
    "chat.message": async ({ sessionID }, { message, parts }) => {
      if ((await rootOf(sessionID)) !== sessionID) return
      turns.set(sessionID, { message, failed: false })
      const typed = parts.filter((part) => part.type === "text" && !part.synthetic)
      await hook("UserPromptSubmit", sessionID, { prompt: typed.map((part) => part.text).join("\n") })
    },
    "tool.execute.before": async ({ tool, sessionID }, { args }) => {
      if (tool !== "bash") return
      const reply = await hook("PreToolUse", sessionID, { tool_name: tool, tool_input: args })
      if (reply.hookSpecificOutput) throw new Error(reply.hookSpecificOutput.permissionDecisionReason)
    },
    "tool.execute.after": async ({ tool, sessionID, callID, args }, result) => {
      // The exit status of a command that was stopped is null.
      const exit_code = result?.metadata?.exit
      const output = result?.output === "(no output)" ? "" : (result?.output ?? result?.content)
      await hook(exit_code === null || result?.isError ? "PostToolUseFailure" : "PostToolUse", sessionID, {
        tool_name: tool,
        tool_input: args,
        tool_use_id: callID,
        tool_response: { output, exit_code },
      })
    },
    event: async ({ event: { type, properties } }) => {
      const turn = turns.get(properties?.sessionID)
      if (turn && type === "session.error") turn.failed = true
      if (turn && type === "session.idle") {
        turns.delete(properties.sessionID)
        await (stopping = stop(properties.sessionID, turn))
      }
    },
    dispose: async () => await stopping,
  }
}
