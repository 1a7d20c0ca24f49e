import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { type Client, createClient } from "../../src/host/client.ts";
import { BIN, commandLine } from "./command-line.ts";
import { keyOf, openTable } from "./page.ts";

/** The built `serve --open` on a free loopback port, until the test ends. `cli` runs commands on the same home. */
export const serveOpen = (...args: string[]) => serveOpenBy(undefined, args);

/** `command` is what starts the program. */
export async function serveOpenBy(command = [process.execPath, BIN], args: string[] = []) {
  const cli = commandLine();
  let child: ChildProcess;
  const server = {
    cli,
    port: 0,
    url: "",
    pid: 0,
    stderr: "",
    /** On the same port as before, if it has run before. */
    async start() {
      const flags = ["--open", "--no-open", "--json", "--port", String(server.port), ...args];
      const [program, ...first] = command;
      child = spawn(program, [...first, "serve", ...flags], { cwd: cli.folder, env: cli.env });
      child.stderr.on("data", (text) => {
        server.stderr += text;
      });
      for await (const line of createInterface(child.stdout))
        return Object.assign(server, JSON.parse(line), { pid: child.pid }) as typeof server;
      throw new Error(`The server did not start: ${server.stderr}`);
    },
    /** Gives its exit status, once its side processes have gone too, since they share its stderr. */
    async stop(signal: NodeJS.Signals = "SIGTERM") {
      child.stdout.resume();
      if (child.kill(signal)) return (await once(child, "close"))[0];
    },
    /** A visitor's tap on Start, as a proxy would forward it. */
    async tapStart(body: unknown = {}, from: string = "192.0.2.1") {
      const sent = { method: "POST", body: JSON.stringify(body), headers: { "x-forwarded-for": from } };
      const answer = await fetch(`http://127.0.0.1:${server.port}/start`, sent);
      return { status: answer.status, ...((await answer.json()) as { key?: string; message?: string }) };
    },
    /** A new GM at a new campaign, as `openTable` gives. */
    async newGm(table?: Parameters<typeof openTable>[1]) {
      const { key } = await server.tapStart();
      const gmUrl = `${server.url}#key=${key}`;
      return { id: key.split("-")[0], gmUrl, ...(await openTable({ port: server.port, gmUrl }, table)) };
    },
    /** The real client, which comes back by itself. `dials` counts its lines. */
    client(role: "gm" | "player" | "screen", url: string) {
      const counted = { dials: 0 };
      const client = createClient({
        role,
        key: keyOf(url),
        dial({ protocol, key, device, campaign = "" }, receiver) {
          const address = `ws://127.0.0.1:${server.port}/socket/${role}?${new URLSearchParams({ campaign })}`;
          const socket = new WebSocket(address, [protocol, key, device]);
          counted.dials++;
          socket.on("message", (data) => receiver.receive(String(data)));
          socket.on("close", () => receiver.closed()).on("error", () => {});
          return { send: (text) => socket.send(text), close: () => socket.terminate() };
        },
      });
      onTestFinished(client.close);
      return Object.assign(counted, { client });
    },
  };
  onTestFinished(() => server.stop("SIGKILL"));
  return server.start();
}

/** Imports a table of so many rows, as the Import page does. */
export async function importInto({ ask }: Client, count: number) {
  const rows = Array.from({ length: count }, (_, index) => `${index + 1},The miller says thing ${index}`);
  const text = `d${count},Rumour\n${rows.join("\n")}`;
  const { heroes, tables } = await ask("preview-import", { text, fileName: `Rumours ${count}.csv` });
  await ask("act", { act: { do: "run", command: "import", input: { heroes, tables } } });
}
