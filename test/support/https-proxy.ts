// A real https proxy on loopback: Caddy, with a certificate made for the test.
import { type ChildProcess, execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { TestContext } from "vitest";
import { scratchFolder } from "./command-line.ts";

const LACKING = ["caddy", "openssl"].filter((program) => spawnSync(program, ["version"]).status !== 0);

/** Chromium is told that these are loopback. */
const NAMES = "DNS:table.test,DNS:*.table.test,DNS:localhost,IP:127.0.0.1";

export async function freePort() {
  const holder = createServer().listen(0, "127.0.0.1");
  await once(holder, "listening");
  const { port } = holder.address() as AddressInfo;
  await once(holder.close(), "close");
  return port;
}

function makeCertificate(folder: string) {
  const flags = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN=table.test";
  const files = ["-keyout", "key.pem", "-out", "certificate.pem", "-addext", `subjectAltName=${NAMES}`];
  execFileSync("openssl", [...flags.split(" "), ...files], { cwd: folder, stdio: "pipe" });
  return join(folder, "certificate.pem");
}

function caddyfile(port: number, directives: string) {
  return `{
    admin off
    auto_https off
    servers {
      protocols h1 h2
    }
  }
  https://:${port} {
    bind 127.0.0.1
    tls certificate.pem key.pem
    ${directives}
  }`;
}

/**
 * A proxy until the test ends. Its `origin` is known before it starts, so that a server can be told of it first.
 * Give it the test's context: on a machine without Caddy the test is left out, and says so.
 */
export async function httpsProxy({ skip, task, onTestFinished }: TestContext) {
  if (LACKING.length > 0) {
    const why = `it needs ${LACKING.join(" and ")} on the PATH`;
    process.stderr.write(`Left out, since ${why}: ${task.name}\n`);
    skip(why);
  }
  const folder = scratchFolder();
  const [port, certificateFile] = [await freePort(), makeCertificate(folder)];
  const env = { ...process.env, XDG_CONFIG_HOME: folder, XDG_DATA_HOME: folder };
  let caddy: ChildProcess | undefined;
  const proxy = {
    port,
    origin: `https://table.test:${port}`,
    /** For `NODE_EXTRA_CA_CERTS`. */
    certificateFile,
    /** Options by which Node's `https` and `ws` reach the proxy, whatever name the URL has. */
    reach: {
      ca: readFileSync(certificateFile),
      lookup: (_name, { all }, done) => done(null, all ? [{ address: "127.0.0.1", family: 4 }] : "127.0.0.1", 4),
    },
    /** One of `openPage`'s devices, which takes the certificate. */
    trusted: (device) => ({ ...device, ignoreHTTPSErrors: true }),
    /** Forwards to this loopback port or, given text, follows those directives of a Caddyfile. */
    async start(to: number | string) {
      const directives = typeof to === "number" ? `reverse_proxy 127.0.0.1:${to}` : to;
      writeFileSync(join(folder, "Caddyfile"), caddyfile(port, directives));
      caddy = spawn("caddy", ["run"], { cwd: folder, env, stdio: ["ignore", "ignore", "pipe"] });
      const said: string[] = [];
      for await (const line of createInterface(caddy.stderr)) {
        if (line.includes("serving initial configuration")) return void setImmediate(() => caddy.stderr.resume());
        said.push(line);
      }
      throw new Error(`Caddy did not start:\n${said.join("\n")}`);
    },
    async stop() {
      if (caddy?.kill("SIGKILL")) await once(caddy, "exit");
    },
  };
  onTestFinished(proxy.stop);
  return proxy;
}
