// Going from town to town, and the GM's say over towns and taverns.

import {
  capitalised,
  defineCommand,
  field,
  findNamed,
  folded,
  type Play,
  quote,
  Refusal,
  townKit,
  type World,
} from "../../system.ts";
import { personField, townField, townOptions } from "./fields.ts";

const size = field.choice({ label: "Size", options: townKit.TOWN_SIZES }).optional();
const MOST_TAVERNS = 20;

function describeTaverns(play: Play, town: townKit.Town): void {
  for (const { name, keeper, character } of townKit.furnishTown(play, town)) {
    const kept = play.find(townKit.PEOPLE, keeper);
    play.confide(`${capitalised(name)}${kept ? `, kept by ${kept.name}` : ""}. ${character}`, { tone: "note" });
  }
}

const RETURNS = [
  "The party is back in {town}, where the same dog is asleep in the same gateway.",
  "The roofs of {town} come up over the hill, and somebody runs ahead to warn the taverns.",
  "It is market day in {town}, and the party comes in behind forty sheep.",
  "The guard on the gate of {town} looks up, sighs, and does not need to ask for names.",
];

export const goToTown = defineCommand({
  id: "town",
  title: "Go to a town",
  help: "Take the party to a town, which is made if it is new. Whatever was waiting for them there comes due.",
  examples: ["town Eastwater", "town Highgate --size city"],
  who: "gm",
  input: { name: field.text({ label: "Town", positional: true, max: 60, options: townOptions }), size },
  run(play, { name, size }) {
    const known = townKit.findTown(play, name);
    const town = known
      ? { ...known, size: size ?? known.size }
      : play.add(townKit.TOWNS, { name, size: size ?? "town" });
    if (known && size) play.update(townKit.TOWNS, town.id, { size });
    const arrives = townKit.townNow(play)?.id !== town.id;
    if (arrives) checkNothingUnderWay(play);
    play.remember(townKit.hereSlot, town.id);
    if (!arrives) play.note(`The party is in the ${town.size} of ${town.name}.`);
    else if (known) play.say(play.rotate("town return", RETURNS).replace("{town}", () => town.name));
    else play.say(`The party comes to the ${town.size} of ${town.name}.`);
    describeTaverns(play, town);
    if (arrives) townKit.bringWaitingDue(play);
    return { town };
  },
});

function checkNothingUnderWay(world: World): void {
  for (const system of world.rules.systems) {
    const busy = system.underWay?.(world);
    if (busy) throw new Refusal("not-now", `The party cannot leave: ${busy}`);
  }
}

export const takeToRoad = defineCommand({
  id: "road",
  title: "Take to the road",
  help: "Leave town. Nights out are then at wayside inns, and the town's loose ends wait for the party to return.",
  examples: ["road"],
  who: "gm",
  input: {},
  run(play) {
    if (townKit.onTheRoad(play)) throw new Refusal("not-now", "The party is on the road already.");
    checkNothingUnderWay(play);
    const left = townKit.townNow(play);
    play.remember(townKit.hereSlot, townKit.ROAD.id);
    play.say(left ? `The party leaves ${left.name} behind.` : "The party takes to the road.");
  },
});

export const editTown = defineCommand({
  id: "edit-town",
  title: "Change a town",
  help: "Rename a town or change its size. By default it is the one that the party is in.",
  examples: ["edit-town --name Eastwater", "edit-town Eastwater --size city"],
  who: "gm",
  edits: true,
  input: {
    town: townField("Town", true).optional(),
    name: field.text({ label: "New name", max: 60 }).optional(),
    size,
  },
  run(play, { town, name, size }) {
    const { id, ...was } = townOrHere(play, town);
    if (name && (townKit.findTown(play, name)?.id ?? id) !== id)
      throw new Refusal("name-taken", `There is already a town called ${quote(name)}. Choose another name.`);
    play.update(townKit.TOWNS, id, { name, size });
    play.note(`${was.name} is now the ${size ?? was.size} of ${name ?? was.name}.`);
  },
});

function townOrHere(play: Play, id: number | undefined): townKit.Town {
  const town = play.find(townKit.TOWNS, id) ?? townKit.enterTown(play);
  if (town === townKit.ROAD) throw new Refusal("not-now", "The party is on the road. Name a town.");
  return town;
}

export const editTavern = defineCommand({
  id: "tavern",
  title: "Add or change a tavern",
  help: "Change a tavern, or add it if the town has none of that name. By default the town is where the party is.",
  examples: [
    'tavern "the Green Man" --character "Ivy grows on the inside."',
    'tavern "the Green Man" --name "the Ivy"',
  ],
  who: "gm",
  edits: true,
  input: {
    tavern: field.text({
      label: "Tavern",
      positional: true,
      max: 60,
      options: (world) =>
        townKit
          .tavernsIn(world, townKit.placeNow(world)?.id ?? townKit.ROAD.id)
          .map(({ name }) => ({ id: name, label: name })),
    }),
    town: townField("Town").optional(),
    name: field.text({ label: "New name", max: 60 }).optional(),
    keeper: personField("Keeper", false).optional(),
    character: field
      .text({ label: "Character", help: "a sentence on what it is like", max: 300, blank: true })
      .optional(),
    feature: field.text({ label: "Feature", help: "something in the room: the stuffed pike", max: 60 }).optional(),
    drink: field.text({ label: "Drink", help: "what the house pours: eel stout", max: 60 }).optional(),
    remove: field.toggle({ label: "Remove it" }).or(false),
  },
  run(play, { tavern: called, town, remove, ...to }) {
    const place = play.find(townKit.TOWNS, town) ?? townKit.enterTown(play);
    const taverns = townKit.tavernsIn(play, place.id);
    const bare = (name: string): string => folded(name).replace(/^the /, "");
    const named = (name: string): townKit.Tavern | undefined => taverns.find((each) => bare(each.name) === bare(name));
    const known = named(called);
    if (remove) {
      const { id, name } = known ?? findNamed("tavern", called, taverns, (each) => each.name);
      play.remove(townKit.TAVERNS, id);
      return play.confide(`${capitalised(name)} has closed.`, { tone: "note" });
    }
    if (to.name && (named(to.name) ?? known) !== known)
      throw new Refusal("name-taken", `${capitalised(place.name)} already has ${to.name}. Choose another name.`);
    if (!known && taverns.length >= MOST_TAVERNS)
      throw new Refusal("too-large", `A town stops at ${MOST_TAVERNS} taverns. Remove one first.`);
    const plain = { name: called, character: "", feature: "the sign", drink: "ale", keeper: to.keeper };
    play.update(townKit.TAVERNS, (known ?? townKit.foundTavern(play, place.id, plain)).id, to);
    describeTaverns(play, place);
  },
});

export const reputation = defineCommand({
  id: "reputation",
  title: "Set a reputation",
  help: "Set a hero's reputation in a town, from −3 to +3. By default the town is where the party is.",
  examples: ["reputation Ada 2", "reputation Ada -1 --town Eastwater"],
  who: "gm",
  edits: true,
  input: {
    hero: field.hero(),
    to: field.number({
      label: "Reputation",
      positional: true,
      min: -townKit.MOST_REPUTATION,
      max: townKit.MOST_REPUTATION,
    }),
    town: townField("Town").optional(),
  },
  suits: () => false,
  run: (play, { hero, to, town }) => townKit.setReputation(play, hero, townOrHere(play, town), to),
});
