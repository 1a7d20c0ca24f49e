// What a page can ask of the server itself, as against its campaign.
import * as z from "zod/mini";
import { Refusal } from "../dice/index.ts";
import { GAMES } from "../games/index.ts";
import { chooseCampaign } from "../host/campaigns.ts";
import type { HostRequest } from "../host/seat.ts";
import { checked } from "../requests/index.ts";
import type { Club } from "./club.ts";
import { give, leave, take } from "./seating.ts";
import type { Visitor } from "./visitor.ts";

const text = z.string().check(z.maxLength(300));

const hostRequest: z.ZodMiniType<HostRequest> = z.discriminatedUnion("do", [
  z.object({ do: z.literal("new-campaign"), name: text, game: z.enum(GAMES.map(({ id }) => id)) }),
  z.object({ do: z.literal("use-campaign"), name: text }),
  z.object({ do: z.literal("restore"), backup: z.string() }),
  z.object({ do: z.literal("real-dice"), who: z.array(text), on: z.boolean() }),
  z.object({ do: z.literal(["take-hero", "leave-hero"]), hero: text }),
  z.object({ do: z.literal("give-hero"), hero: text, device: z.optional(text) }),
  z.object({ do: z.literal("remove-device"), device: text }),
  z.object({ do: z.literal("open-doors"), open: z.boolean() }),
  z.object({ do: z.literal("choose-address"), host: text }),
  z.object({ do: z.literal("replace-key"), key: z.enum(["gm", "players", "screen"]) }),
]);

const FOR_PLAYERS: readonly HostRequest["do"][] = ["real-dice", "take-hero", "leave-hero"];

function replaceKey(club: Club, asker: Visitor, which: "gm" | "players" | "screen"): void {
  const { keys } = club;
  if (which === "gm") {
    const key = keys.replaceGm();
    asker.giveKey(key, () => keys.find("gm", key) !== undefined);
  } else keys.replace(which === "players" ? "player" : which, club.roomOf(asker).name);
  for (const visitor of which === "gm" ? club.gms : club.roomOf(asker).visitors) visitor.checkKey();
}

type RoomRequest = Extract<HostRequest, { do: `${string}-hero` | "real-dice" | "remove-device" }>;

async function changeRoom(club: Club, asker: Visitor, request: RoomRequest): Promise<void> {
  const room = club.roomOf(asker);
  if (request.do === "real-dice") await room.table.chooseDice(room.viewerOf(asker), request.who, request.on);
  else if (request.do === "remove-device") {
    await room.reseat((seating) => seating.filter(({ id }) => id !== request.device));
    for (const visitor of room.visitors)
      if (visitor.role === "player" && visitor.device.id === request.device)
        visitor.dismiss("shut", "The GM has removed this device. To join again, scan the code on the GM's screen.");
  } else {
    const hero = room.table.campaign.world.hero(request.hero).id;
    if (request.do === "give-hero") {
      const device = request.device === undefined ? undefined : room.device(request.device);
      await room.reseat((seating) => give(seating, hero, device));
    } else if (asker.role === "player") {
      await room.reseat((seating) => (request.do === "take-hero" ? take : leave)(seating, hero, asker.device));
    } else throw new Refusal("not-now", "The GM already acts for every hero.");
  }
  club.refresh(room.visitors);
}

export async function answerHostRequest(club: Club, asker: Visitor, sent: unknown): Promise<void> {
  const request = checked(hostRequest, sent);
  if (asker.role !== "gm" && !(asker.role === "player" && FOR_PLAYERS.includes(request.do)))
    throw new Refusal("not-allowed", "Only the GM can do that.");
  switch (request.do) {
    case "new-campaign":
    case "use-campaign":
    case "restore":
      return club.seatGm(asker, await chooseCampaign(club.shelf, request));
    case "open-doors":
      await club.door.setOpen(request.open);
      break;
    case "choose-address":
      club.door.choose(request.host);
      break;
    case "replace-key":
      replaceKey(club, asker, request.key);
      break;
    default:
      return changeRoom(club, asker, request);
  }
  club.refresh(club.gms);
}
