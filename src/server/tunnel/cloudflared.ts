// Cloudflare's program for tunnels: finding it, running it, and reading its log.
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { devNull } from "node:os";
import { delimiter, isAbsolute, join } from "node:path";
import { createInterface } from "node:readline";

const WINDOWS = process.platform === "win32";

/**
 * Becomes the program, and leaves a watcher that kills their process group when standard input closes, as it does
 * however the server ends. Windows needs none: there Node's children are in a job that ends with it.
 */
const WITH_WATCHER = 'exec 3<&0; (read -r _ <&3; kill -s KILL 0) >/dev/null 2>&1 & exec "$@" 3<&-';

/** A line's time and level. What follows is matched from its start, since later parts can quote a visitor's request. */
const STAMP = /^(?:\d\S+ )?(?:[A-Z]{3} )?/;
const ADDRESS = /^\|\s+(https:\/\/[a-z\d.-]+(?::\d+)?)\s+\|/;
const CONNECTED = /^Registered tunnel connection/;
/** A quick tunnel has one connection, so any of these means that it is down. */
const LOST = /^(?:Unregistered tunnel|Lost connection|Connection terminated|Retrying connection|Serve tunnel error)/;

interface TunnelEvents {
  /** It comes before anything can be reached there. */
  address(origin: URL): void;
  connected(): void;
  /** The program tries again by itself, and keeps its address. */
  lost(): void;
  ended(lastWords: string): void;
}

/** The folder that the server was started in is never searched. */
export function findCloudflared(): string | undefined {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder.replaceAll('"', ""), WINDOWS ? "cloudflared.exe" : "cloudflared"))
    .find((file) => isAbsolute(file) && existsSync(file));
}

export function installLine(platform: string = process.platform, arch: string = process.arch): string {
  if (platform === "darwin") return "brew install cloudflared";
  if (platform === "win32") return "winget install --id Cloudflare.cloudflared";
  if (platform !== "linux") return "pkg install cloudflared";
  const build = `cloudflared-linux-${{ x64: "amd64", ia32: "386" }[arch] ?? arch}`;
  const [from, to] = [
    "https://github.com/cloudflare/cloudflared/releases/latest/download",
    "/usr/local/bin/cloudflared",
  ];
  return `sudo curl -fL ${from}/${build} -o ${to} && sudo chmod +x ${to}`;
}

/** The GM's own settings for the program are left out, since they could publish something else, or silence its log. */
function launch(program: string, port: number): ChildProcessWithoutNullStreams {
  const flags = ["--config", devNull, "--no-autoupdate", "--protocol", "auto"];
  const args = ["tunnel", ...flags, "--url", `http://127.0.0.1:${port}`];
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^TUNNEL_/i.test(name)));
  if (WINDOWS) return spawn(program, args, { env, windowsHide: true });
  return spawn("/bin/sh", ["-c", WITH_WATCHER, "sh", program, ...args], { env, detached: true });
}

/** Opens a quick tunnel to a loopback port. Gives the function that ends it, after which no event comes. */
export function runCloudflared(program: string, port: number, events: TunnelEvents): () => void {
  const child = launch(program, port);
  let listening: TunnelEvents | undefined = events;
  let lastWords = "";
  const hear = (line: string): void => {
    const said = line.replace(STAMP, "").trim();
    const address = URL.parse(ADDRESS.exec(said)?.[1] ?? "");
    lastWords = said || lastWords;
    if (address) listening?.address(address);
    else if (CONNECTED.test(said)) listening?.connected();
    else if (LOST.test(said)) listening?.lost();
  };
  child.on("error", ({ message }) => listening?.ended(message)).on("close", () => listening?.ended(lastWords));
  for (const input of [child.stdout, child.stderr]) createInterface({ input }).on("line", hear);
  return () => {
    listening = undefined;
    child.kill("SIGKILL");
  };
}
