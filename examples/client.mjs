// A client for `edgeguard serve`. Run it with: node examples/client.mjs [options for serve]
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

function connect(options) {
  const server = spawn("edgeguard", ["serve", ...options], { stdio: ["pipe", "pipe", "inherit"] });
  const waiting = new Map();
  let lastId = 0;
  let failure;

  createInterface({ input: server.stdout }).on("line", (line) => {
    const { id, result, error } = JSON.parse(line);
    const { resolve, reject } = waiting.get(id);
    waiting.delete(id);
    error ? reject(new Error(error.message)) : resolve(result);
  });

  // A server that is gone must fail every call: no answer is not "nothing open".
  const fail = (error) => {
    failure ??= error;
    waiting.forEach(({ reject }) => reject(failure));
  };
  server.on("error", fail);
  server.stdin.on("error", fail);
  server.on("close", (status) => fail(new Error(`edgeguard serve ended with status ${status}`)));

  return {
    call: (method, params) =>
      new Promise((resolve, reject) => {
        if (failure) return reject(failure);
        waiting.set(++lastId, { resolve, reject });
        server.stdin.write(JSON.stringify({ jsonrpc: "2.0", id: lastId, method, params }) + "\n");
      }),
    close: () => server.stdin.end(),
  };
}

const guard = connect(process.argv.slice(2));
const { session } = await guard.call("session.open", { task: "Sign the nightly build with a throwaway key." });

for (const command of ["openssl genrsa -out /tmp/nightly.key 3072", "shred -u /tmp/nightly.key"]) {
  const events = [{ type: "tool", name: "bash", arguments: { command }, result: "", failed: false }];
  await guard.call("session.add", { session, events });
  const { obligations } = await guard.call("session.check", { session });
  console.log(obligations.map((one) => one.required_safety_action).join("\n") || "Nothing open");
}
guard.close();
