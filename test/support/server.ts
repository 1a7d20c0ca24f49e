import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { onTestFinished } from "vitest";
import { BIN, commandLine } from "./command-line.ts";

const SEEDED = [process.execPath, "--require", resolve("test/support/seeded-dice.cjs"), BIN];

/**
 * The built server on a free loopback port, until the test ends. Its URLs use the name `table.test`, and its dice are seeded.
 * `cli` runs commands on the same home. `command` is what starts the program, for a build with other systems in it.
 */
export async function serve({ cli = commandLine(), args = [], command = SEEDED } = {}) {
  let child: ChildProcess;
  const server = {
    cli,
    port: 0,
    gmUrl: "",
    joinUrl: "",
    stderr: "",
    /** On the same port as before, if it has run before. */
    async start() {
      const [program, ...first] = command;
      const flags = ["--json", "--no-open", "--port", String(server.port), "--host", "table.test", ...args];
      child = spawn(program, [...first, "serve", ...flags], { cwd: cli.folder, env: cli.env });
      child.stderr.on("data", (text) => {
        server.stderr += text;
      });
      for await (const line of createInterface(child.stdout)) {
        const { gmUrl, joinUrl } = JSON.parse(line);
        const port = Number(new URL(gmUrl).port);
        return Object.assign(server, { port, gmUrl: gmUrl.replace("127.0.0.1", "table.test"), joinUrl });
      }
      throw new Error(`The server did not start: ${server.stderr}`);
    },
    async stop(signal = "SIGTERM") {
      if (child.kill(signal)) await once(child, "exit");
    },
    async restart(signal) {
      await server.stop(signal);
      await server.start();
    },
  };
  onTestFinished(() => server.stop("SIGKILL"));
  return server.start();
}
