import { type Campaign, openCampaign, type Shelf } from "../campaign/index.ts";
import { Refusal } from "../dice/index.ts";
import type { System } from "../kernel/index.ts";
import { type Ask, askOf, type RequestArgs, viewerAs } from "../requests/index.ts";
import { HomeShelf } from "./home-shelf.ts";

const PATIENCE_MS = 20_000;

/** An act carries a token, so that it counts once even if the server dies before it can say that it was stored. */
function withToken(args: RequestArgs<"act">): RequestArgs<"act"> {
  return { ...args, options: { token: Math.random().toString(36).slice(2), ...args.options } };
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

  const ask: Ask = async (request, given) => {
    let args = given;
    for (const start = Date.now(); ; ) {
      if (!held && shelf instanceof HomeShelf && shelf.served) {
        if (request === "act") args = withToken(args as RequestArgs<"act">) as typeof args;
        const answer = await shelf.tellServer("ask", { campaign: name, as, name: request, args, systems: ids });
        if (answer) return answer.reply as never;
      }
      held ??= openCampaign(shelf, systems, name);
      const opening = held;
      const campaign = await opening.catch((error) => {
        if (held === opening) held = undefined;
        if (!(error instanceof Refusal && error.code === "busy") || Date.now() - start > PATIENCE_MS) throw error;
      });
      if (campaign) return askOf(campaign, viewerAs(campaign, as))(request, args) as never;
    }
  };

  return { ask, close: async () => (await held?.catch(() => undefined))?.close() };
}
