import { Campaign, openCampaign, type Shelf } from "../campaign/index.ts";
import { Refusal } from "../dice/index.ts";
import type { System } from "../kernel/index.ts";
import { type Ask, askOf, type RequestArgs, viewerAs } from "../requests/index.ts";
import { HomeShelf } from "./home-shelf.ts";

const PATIENCE_MS = 20_000;

/** An act carries a token, so that it counts once even if the server dies before it can say that it was stored. */
function withToken(args: RequestArgs<"act">): RequestArgs<"act"> {
  return { ...args, options: { token: Math.random().toString(36).slice(2), ...args.options } };
}

interface Answer {
  readonly reply?: unknown;
}

/** A server's answer or else the campaign itself. While its file is locked, a server may be starting or stopping. */
export async function serverOrFile(
  forward: () => Promise<Answer | undefined>,
  open: () => Promise<Campaign>,
): Promise<Answer | Campaign> {
  for (const start = Date.now(); ; ) {
    const found =
      (await forward()) ??
      (await open().catch((error) => {
        if (!(error instanceof Refusal && error.code === "busy") || Date.now() - start > PATIENCE_MS) throw error;
      }));
    if (found) return found;
  }
}

/** Reaches a campaign through the server if one is running, and otherwise holds its file until `close`. */
export function reach(
  shelf: Shelf,
  systems: readonly System[],
  name: string,
  as: string | undefined,
): { readonly ask: Ask; close(): Promise<void> } {
  const ids = systems.map(({ id }) => id);
  let held: Promise<Campaign> | undefined;

  const hold = (): Promise<Campaign> => {
    held ??= openCampaign(shelf, systems, name).catch((error) => {
      held = undefined;
      throw error;
    });
    return held;
  };

  const ask: Ask = async (request, given) => {
    let args = given;
    const forward = async (): Promise<Answer | undefined> => {
      if (held || !(shelf instanceof HomeShelf && shelf.served)) return undefined;
      if (request === "act") args = withToken(args as RequestArgs<"act">) as typeof args;
      return shelf.tellServer("ask", { campaign: name, as, name: request, args, systems: ids });
    };
    const found = await serverOrFile(forward, hold);
    return (found instanceof Campaign ? askOf(found, viewerAs(found, as))(request, args) : found.reply) as never;
  };

  return { ask, close: async () => (await held?.catch(() => undefined))?.close() };
}
