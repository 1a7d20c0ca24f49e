// What a page can ask of the hub itself, as against its campaign.
import * as z from "zod/mini";
import { Refusal } from "../dice/index.ts";
import { GAMES } from "../games/index.ts";
import { checked } from "../requests/index.ts";
import { give, leave, readNews, take } from "./access/seating.ts";
import { accountOf, deleteCampaign } from "./account.ts";
import { chooseCampaign } from "./campaigns.ts";
import type { Connection, Handler } from "./connection.ts";
import type { HostedCampaign } from "./hosted-campaign.ts";
import type { Hub, Network } from "./hub.ts";
import type { HostRequest } from "./page-state.ts";
import { posterOf } from "./poster.ts";

const REMEMBERED_REQUESTS = 64;

const text = z.string().check(z.maxLength(300));

export const hostRequest: z.ZodMiniType<HostRequest> = z.discriminatedUnion("do", [
  z.object({ do: z.literal("new-campaign"), name: text, game: z.enum(GAMES.map(({ id }) => id)) }),
  z.object({ do: z.literal("use-campaign"), name: text }),
  z.object({ do: z.literal("restore"), backup: z.string() }),
  z.object({ do: z.literal("real-dice"), who: z.array(text), on: z.boolean() }),
  z.object({ do: z.literal(["take-hero", "leave-hero"]), hero: text }),
  z.object({ do: z.literal("read-news") }),
  z.object({ do: z.literal("make-hero-keys") }),
  z.object({ do: z.literal("return-to-hero"), key: text }),
  z.object({ do: z.literal("give-hero"), hero: text, device: z.optional(text) }),
  z.object({ do: z.literal("remove-device"), device: text }),
  z.object({ do: z.literal(["keep-link", "delete-everything"]) }),
  z.object({ do: z.literal("delete-campaign"), name: text }),
  z.object({ do: z.literal("use-discord"), webhook: z.optional(z.string()) }),
  z.object({ do: z.literal("test-discord") }),
  z.object({ do: z.literal("allow-phones"), open: z.boolean() }),
  z.object({ do: z.literal("play-online"), on: z.boolean() }),
  z.object({ do: z.literal("choose-address"), host: text }),
  z.object({ do: z.literal("replace-key"), key: z.enum(["gm", "players", "screen"]) }),
]);

const FOR_PLAYERS: readonly HostRequest["do"][] = [
  "real-dice",
  "take-hero",
  "leave-hero",
  "return-to-hero",
  "read-news",
];

async function replaceKey(hub: Hub, asker: Connection, which: "gm" | "players" | "screen"): Promise<void> {
  const { keys } = hub;
  if (which === "gm") {
    asker.key = keys.replace("gm");
    asker.send({ key: asker.key });
  } else keys.replace(which === "players" ? "player" : which, hub.hostedAt(asker).name);
  hub.checkKeys(which === "gm" ? hub.gms : hub.hostedAt(asker).connections);
  if (which === "players") await hub.hostedAt(asker).voidHeroKeys();
}

function networkOf({ parts: { network, account } }: Hub): Network {
  if (network) return network;
  if (account) throw new Refusal("not-allowed", "That is for whoever runs this server. Your links work as they are.");
  throw new Refusal("not-now", "Phones can join only where Small Hours runs as a server.");
}

type SeatingRequest = Extract<HostRequest, { do: `${string}-hero` | "real-dice" | "read-news" | "remove-device" }>;

async function changeSeating(hosted: HostedCampaign, asker: Connection, request: SeatingRequest): Promise<void> {
  if (request.do === "real-dice") return hosted.chooseDice(hosted.viewerOf(asker), request.who, request.on);
  if (request.do === "read-news") return hosted.reseat((seating) => readNews(seating, asker.device));
  if (request.do === "remove-device") {
    await hosted.reassign((seating) => seating.filter(({ id }) => id !== request.device));
    for (const each of hosted.connections)
      if (each.role === "player" && each.device.id === request.device)
        each.dismiss("The GM has removed this device. To join again, scan the code on the GM's screen.", true);
    return;
  }
  if (request.do === "give-hero") {
    const hero = hosted.campaign.world.hero(request.hero).id;
    const device = hosted.devices().find(({ id }) => id === request.device);
    if (request.device !== undefined && !device)
      throw new Refusal("not-found", "That device is no longer at the table.");
    return hosted.reassign((seating) => give(seating, hero, device));
  }
  if (asker.role !== "player") throw new Refusal("not-now", "The GM already acts for every hero.");
  if (request.do === "return-to-hero") return hosted.returnToHero(request.key, asker.device);
  const hero = hosted.campaign.world.hero(request.hero).id;
  return hosted.reseat((seating) => (request.do === "take-hero" ? take : leave)(seating, hero, asker.device));
}

async function answerHostRequest(hub: Hub, asker: Connection, sent: unknown): Promise<void> {
  const request = checked(hostRequest, sent);
  if (asker.role !== "gm" && !(asker.role === "player" && FOR_PLAYERS.includes(request.do)))
    throw new Refusal("not-allowed", "Only the GM can do that.");
  switch (request.do) {
    case "new-campaign":
    case "use-campaign":
    case "restore": {
      const name = await chooseCampaign(hub.parts.shelf, request);
      if (request.do !== "use-campaign") await hub.made(name);
      return hub.moveGm(asker, name);
    }
    case "keep-link":
      accountOf(hub).keepLink();
      break;
    case "delete-campaign":
      await deleteCampaign(hub, request.name);
      break;
    case "delete-everything":
      return accountOf(hub).deleteEverything();
    case "use-discord":
      await posterOf(hub.hostedAt(asker)).use(request.webhook);
      break;
    case "test-discord":
      // The GM's next tap must not wait for Discord.
      void posterOf(hub.hostedAt(asker)).test();
      break;
    case "allow-phones":
      await networkOf(hub).setOpen(request.open);
      break;
    case "play-online":
      await networkOf(hub).setOnline(request.on);
      break;
    case "make-hero-keys":
      await hub.hostedAt(asker).makeHeroKeys();
      break;
    case "choose-address":
      networkOf(hub).choose(request.host);
      break;
    case "replace-key":
      await replaceKey(hub, asker, request.key);
      break;
    default: {
      const hosted = hub.hostedAt(asker);
      return hosted.work.run(asker.role, async () => {
        if (asker.open) await changeSeating(hosted, asker, request);
        hub.refresh(hosted.connections);
      });
    }
  }
  hub.refresh(hub.gms);
}

/** Answers all that a hub's pages ask. A new campaign or a restore that a GM sends again counts once, by its token. */
export function answersOf(hub: Hub): Handler["answer"] {
  const answered = new Map<string, Promise<void>>();
  return (asker, { name, args, token }) => {
    if (name !== "host") return hub.hostedAt(asker).respond(asker, name, args);
    if (asker.role !== "gm" || token === undefined) return answerHostRequest(hub, asker, args);
    const answer = answered.get(token) ?? answerHostRequest(hub, asker, args);
    const [oldest = ""] = answered.set(token, answer).keys();
    if (answered.size > REMEMBERED_REQUESTS) answered.delete(oldest);
    return answer;
  };
}
