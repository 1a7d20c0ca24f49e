// A stand-in for cloudflared, whose log is worded as in cloudflare/cloudflared's source.
import { on, once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join, resolve } from "node:path";
import { onTestFinished } from "vitest";
import { scratchFolder } from "./command-line.ts";
import { freePort } from "./https-proxy.ts";

const logged = (text, level = "INF") => `2026-01-01T20:00:00Z ${level} ${text}`;

const OPENING = [
  logged("Configuration file /dev/null was empty", "ERR"),
  logged("Tunnels are subject to the Terms of Use (https://terms.table.test/website-terms/)"),
  logged("Requesting new quick Tunnel on trycloudflare.com..."),
];

function boxed(origin) {
  const rows = ["Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):", origin];
  const border = `+${"-".repeat(rows[0].length + 4)}+`;
  return [border, ...rows.map((row) => `|  ${row.padEnd(rows[0].length)}  |`), border].map((row) => logged(row));
}

/** One run of the program. `port` is where it was told to forward, and `gone` resolves when its process has ended. */
async function runOn(socket) {
  onTestFinished(() => void socket.destroy());
  const gone = new Promise((done) => socket.on("error", () => {}).on("close", done));
  const [hello] = await once(socket, "data");
  const order = (what) => void socket.write(`${JSON.stringify(what)}\n`);
  return {
    ...JSON.parse(hello),
    gone,
    log: (text, level) => order({ log: [logged(text, level)] }),
    announce: (origin) => order({ listen: true, log: [...OPENING, ...boxed(origin)] }),
    connect: () => order({ carry: true, log: [logged("Registered tunnel connection connIndex=0 protocol=quic")] }),
    drop: () => order({ carry: false, log: [logged("Retrying connection in up to 1s connIndex=0")] }),
    exit: (lastWords) => order({ log: [...OPENING, lastWords], exit: 1 }),
  };
}

/**
 * `env` has a PATH with nothing else on it, so that the real program is never found. A proxy that forwards to `edge`
 * plays the part of Cloudflare's network.
 */
export async function standInTunnel({ installed = true } = {}) {
  const folder = join(scratchFolder(), "with a space");
  const control = createServer().listen(0, "127.0.0.1");
  const runs = on(control, "connection");
  await once(control, "listening");
  onTestFinished(() => void control.close());
  const edge = await freePort();
  const script = `#!/bin/sh\nexec "${process.execPath}" "${resolve("test/support/cloudflared.cjs")}" "$@"\n`;
  const install = () => writeFileSync(join(folder, "cloudflared"), script, { mode: 0o755 });
  mkdirSync(folder);
  if (installed) install();
  return {
    edge,
    env: { PATH: folder, STAND_IN_PORTS: `${control.address().port},${edge}` },
    install,
    /** The next run, once it has begun. */
    next: async () => runOn((await runs.next()).value[0]),
    /** The next run, connected at this address. */
    async upAt(origin) {
      const run = await this.next();
      run.announce(origin);
      run.connect();
      return run;
    },
  };
}
