// Which of Foundry's systems an actor belongs to.
import { quote } from "../../dice/index.ts";
import { type Found, unreadable } from "../found.ts";
import { at, textAt } from "../loose-json.ts";
import { readDnd5eActor } from "./foundry-dnd5e.ts";
import { systemOf } from "./foundry-effects.ts";
import { readOseActor } from "./foundry-ose.ts";
import { readShadowdarkActor } from "./shadowdark.ts";
import { nameOf } from "./sheet-values.ts";

/** `marks` are paths that only this system's data has, for a file that does not name its system. */
const SYSTEMS = [
  { id: /^shadowdark$/, player: "Player", marks: ["level.xp", "abilities.con"], read: readShadowdarkActor },
  { id: /^ose(-dev)?$/, player: "character", marks: ["saves.wand", "hp"], read: readOseActor },
  { id: /^dnd5e$/, player: "character", marks: ["abilities.con", "attributes.hp"], read: readDnd5eActor },
];
const READ =
  "Of Foundry's systems, dnd5e, Shadowdark and Old-School Essentials are read: use a spreadsheet for others.";

export function isFoundryActor(json: unknown): boolean {
  return typeof at(json, "type") === "string" && typeof systemOf(json) === "object" && at(json, "items") !== undefined;
}

/** `wrappedIn` is the system that the file names around the actor, if any. */
export function readFoundryActor(actor: unknown, wrappedIn: string): Found {
  const name = nameOf(textAt(actor, "name"));
  const stamps = ["_stats.systemId", "_stats.exportSource.systemId", "flags.exportSource.system"];
  const named = stamps.map((path) => textAt(actor, path)).find(Boolean) ?? wrappedIn;
  const system = SYSTEMS.find(({ id, marks }) =>
    named ? id.test(named) : marks.every((path) => at(systemOf(actor), path) !== undefined),
  );
  if (!system) {
    const guess = named || /^systems\/([\w-]+)\//.exec(textAt(actor, "img"))?.[1];
    throw unreadable(
      `${name} belongs to ${guess ? `the ${quote(guess)} system` : "a system that the file does not name"}. ${READ}`,
    );
  }
  if (at(actor, "type") !== system.player) {
    throw unreadable(`${name} is an actor of type ${quote(textAt(actor, "type"))}. Export a player character.`);
  }
  return system.read(actor, name);
}
