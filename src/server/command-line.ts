// Where the command line sends what it would otherwise do to a campaign's file itself.
import { Hono } from "hono";
import * as z from "zod/mini";
import { findCampaign } from "../campaign/index.ts";
import { Refusal } from "../dice/index.ts";
import { campaignToShow } from "../host/campaigns.ts";
import type { Message } from "../host/wire.ts";
import { checked, respond, viewerAs } from "../requests/index.ts";
import type { Club, Links } from "./club.ts";
import { sameKey } from "./keys.ts";
import { refusedOf } from "./visitor.ts";

const forwarded = z.object({ campaign: z.string(), as: z.optional(z.string()), name: z.string(), args: z.unknown() });
const loaded = z.object({ systems: z.optional(z.array(z.string())) });

/** Otherwise a GM's own system would be left out of the command without a word. */
function checkSystems(club: Club, sent: unknown): void {
  const lacking = checked(loaded, sent).systems?.find((id) => !club.systems.some((system) => system.id === id));
  if (lacking === undefined) return;
  throw new Refusal(
    "not-now",
    `The server that is running has not loaded the system "${lacking}". Stop it, and start it again with that system.`,
  );
}

/** The links of the current campaign, with the GM's for this computer. */
export async function currentLinks(club: Club): Promise<Links> {
  return club.links(await campaignToShow(club.shelf), club.door.localOrigin);
}

async function ask(club: Club, sent: unknown): Promise<unknown> {
  const { campaign, as, name, args } = checked(forwarded, sent);
  checkSystems(club, sent);
  const { room, release } = await club.rooms.lease(await findCampaign(club.shelf, campaign));
  try {
    return await respond(room.table.campaign, viewerAs(room.table.campaign, as), name, args);
  } finally {
    release();
  }
}

function links(club: Club, sent: unknown): Promise<Links> {
  checkSystems(club, sent);
  return currentLinks(club);
}

async function messageOf(work: () => Promise<unknown>): Promise<Message> {
  try {
    return { reply: await work() };
  } catch (error) {
    return { refused: refusedOf(error, "gm") };
  }
}

export function commandLine(club: Club, key: string): Hono {
  return new Hono()
    .use(async (context, next) => {
      if (!sameKey(context.req.header("authorization") ?? "", `Bearer ${key}`))
        return context.text("That is for the GM's own command line.", 401);
      context.header("Small-Hours", "answered");
      return next();
    })
    .post("/ask", async (context) => context.json(await messageOf(async () => ask(club, await context.req.json()))))
    .post("/follow", async (context) => context.json(await messageOf(() => club.follow())))
    .post("/links", async (context) =>
      context.json(await messageOf(async () => links(club, await context.req.json()))),
    );
}
