// Where the command line sends what it would otherwise do to a campaign's file itself.
import { Hono } from "hono";
import * as z from "zod/mini";
import { findCampaign } from "../campaign/index.ts";
import { Refusal } from "../dice/index.ts";
import { sameKey } from "../host/access/keys.ts";
import { campaignToShow } from "../host/campaigns.ts";
import { refusedOf } from "../host/connection.ts";
import type { HostedCampaign } from "../host/hosted-campaign.ts";
import type { Hub } from "../host/hub.ts";
import { posterOf } from "../host/poster.ts";
import type { Message } from "../host/protocol.ts";
import { checked, respond, viewerAs } from "../requests/index.ts";
import type { Links } from "./addresses.ts";
import { runDiscordCommand } from "./discord/index.ts";
import type { Listener } from "./listener.ts";

const forwarded = z.object({ campaign: z.string(), as: z.optional(z.string()), name: z.string(), args: z.unknown() });
const named = z.object({ campaign: z.string() });
const aboutDiscord = z.object({ campaign: z.string(), what: z.optional(z.string()) });
const loaded = z.object({ systems: z.optional(z.array(z.string())) });

/** Otherwise a GM's own system would be left out of the command without a word. */
function checkSystems(hub: Hub, sent: unknown): void {
  const lacking = checked(loaded, sent).systems?.find((id) => !hub.parts.systems.some((system) => system.id === id));
  if (lacking === undefined) return;
  throw new Refusal(
    "not-now",
    `The server that is running has not loaded the system "${lacking}". Stop it, and start it again with that system.`,
  );
}

/** The links of the current campaign, with the GM's for this computer. */
export async function currentLinks(hub: Hub, listener: Listener): Promise<Links> {
  const keys = await hub.keysOf(await campaignToShow(hub.parts.shelf));
  const { joinUrl, screenUrl } = (hub.parts.network ?? listener).invite(keys, undefined);
  return { gmUrl: `${listener.localOrigin}/#key=${keys.gm}`, joinUrl, screenUrl };
}

async function withCampaign<T>(hub: Hub, name: string, work: (hosted: HostedCampaign) => Promise<T>): Promise<T> {
  const { hosted, release } = await hub.campaigns.lease(await findCampaign(hub.parts.shelf, name));
  return work(hosted).finally(release);
}

function ask(hub: Hub, sent: unknown): Promise<unknown> {
  const { campaign: wanted, as, name, args } = checked(forwarded, sent);
  checkSystems(hub, sent);
  return withCampaign(hub, wanted, async ({ campaign }) => respond(campaign, viewerAs(campaign, as), name, args));
}

async function discord(hub: Hub, sent: unknown): Promise<unknown> {
  const { campaign, what } = checked(aboutDiscord, sent);
  const status = await withCampaign(hub, campaign, async (hosted) => runDiscordCommand(posterOf(hosted), what));
  hub.refresh(hub.gms);
  return status;
}

function links(hub: Hub, listener: Listener, sent: unknown): Promise<Links> {
  checkSystems(hub, sent);
  return currentLinks(hub, listener);
}

export async function messageOf(work: () => Promise<unknown>): Promise<Message> {
  try {
    return { reply: await work() };
  } catch (error) {
    return { refused: refusedOf(error, "gm") };
  }
}

/** An app whose routes answer only whoever has read the key from the server's file. */
export function behindKey(key: string): Hono {
  return new Hono().use(async (context, next) => {
    if (!sameKey(context.req.header("authorization") ?? "", `Bearer ${key}`))
      return context.text("That is for the GM's own command line.", 401);
    context.header("Small-Hours", "answered");
    return next();
  });
}

export function commandLine(hub: Hub, listener: Listener, key: string): Hono {
  return behindKey(key)
    .post("/ask", async (context) => context.json(await messageOf(async () => ask(hub, await context.req.json()))))
    .post("/made", async (context) =>
      context.json(await messageOf(async () => hub.made(checked(named, await context.req.json()).campaign))),
    )
    .post("/discord", async (context) =>
      context.json(await messageOf(async () => discord(hub, await context.req.json()))),
    )
    .post("/follow", async (context) => context.json(await messageOf(() => hub.follow())))
    .post("/links", async (context) =>
      context.json(await messageOf(async () => links(hub, listener, await context.req.json()))),
    );
}
