// What the GM is told of a tunnel.
import type { OnlineStatus } from "../../host/page-state.ts";
import { UNPRINTABLE } from "../../kernel/index.ts";
import { installLine } from "./cloudflared.ts";

const LONGEST_QUOTATION = 200;

export const OFF: OnlineStatus = { state: "off", text: "The table is not online." };
export const STARTING: OnlineStatus = { state: "starting", text: "Opening a tunnel. It takes about 15 seconds." };
export const UP: OnlineStatus = { state: "up", text: "The table is online, through Cloudflare's network." };

export const DROPPED: OnlineStatus = {
  state: "dropped",
  text: "The tunnel has dropped, and is trying to come back at the same address. Check this computer's connection.",
};

export const UNREACHED: OnlineStatus = {
  state: "failed",
  text: "The tunnel could not reach Cloudflare. A firewall or VPN may be blocking port 7844: turn that off, or use another network such as a phone's hotspot, and try again.",
};

/** A program that is running on Windows never sees what an installer adds to the PATH. */
export function missing(): OnlineStatus {
  const then = process.platform === "win32" ? "start Small Hours again in a new terminal" : "try again";
  const text = `Playing online needs cloudflared, Cloudflare's free program. Install it with this line in a terminal, then ${then}.`;
  return { state: "failed", text, install: installLine() };
}

function adviceOn(lastWords: string): string {
  if (/\b(429|1015)\b/.test(lastWords))
    return "Cloudflare has had too many requests. Wait a few minutes, and try again.";
  if (/failed to request/.test(lastWords)) return "Check this computer's connection to the internet, and try again.";
  return "Try again, and if it lasts, install the newest cloudflared.";
}

export function ended(lastWords: string, wasUp: boolean): OnlineStatus {
  const what = wasUp
    ? "The tunnel has ended, and its links with it. Try again, and send the players their new links."
    : `The tunnel would not start. ${adviceOn(lastWords)}`;
  const quoted = lastWords.slice(0, LONGEST_QUOTATION).split(UNPRINTABLE).join(" ");
  return { state: "failed", text: what, said: quoted || undefined };
}
