// Going from town to town, and the GM's say over towns and taverns.

import { capitalised, defineCommand, field, Ledger, Places, type Play, type Town, Townsfolk } from "../../system.ts";
import { personField, townField, townOptions } from "./fields.ts";

const size = field.choice({ label: "Size", options: Places.sizes }).optional();

function describeTaverns(play: Play, town: Town): void {
  for (const { name, keeper, character } of new Places(play).furnish(town)) {
    const kept = new Townsfolk(play).find(keeper);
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
    const places = new Places(play);
    const { here, towns } = places;
    const town = places.travel({ name, size });
    const [arrives, known] = [here?.id !== town.id, towns.some(({ id }) => id === town.id)];
    if (!arrives) play.note(`The party is in the ${town.size} of ${town.name}.`);
    else if (known) play.say(play.rotate("town return", RETURNS).replace("{town}", () => town.name));
    else play.say(`The party comes to the ${town.size} of ${town.name}.`);
    describeTaverns(play, town);
    if (arrives) new Ledger(play).bringDue();
    return { town };
  },
});

export const takeToRoad = defineCommand({
  id: "road",
  title: "Take to the road",
  help: "Leave town. Nights out are then at wayside inns, and the town's loose ends wait for the party to return.",
  examples: ["road"],
  who: "gm",
  input: {},
  run(play) {
    const places = new Places(play);
    const left = places.here;
    places.travel();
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
    const places = new Places(play);
    const was = places.enter(town);
    places.changeTown(was, { name, size });
    play.note(`${was.name} is now the ${size ?? was.size} of ${name ?? was.name}.`);
  },
});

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
      options: (world) => new Places(world).taverns.map(({ name }) => ({ id: name, label: name })),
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
    const places = new Places(play);
    const place = places.enter(town);
    if (remove)
      return play.confide(`${capitalised(places.closeTavern(place, called).name)} has closed.`, { tone: "note" });
    places.saveTavern(place, called, to);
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
      min: -Places.mostReputation,
      max: Places.mostReputation,
    }),
    town: townField("Town").optional(),
  },
  suits: () => false,
  run(play, { hero, to, town }) {
    const places = new Places(play);
    places.setReputation(hero, places.enter(town), to);
  },
});
