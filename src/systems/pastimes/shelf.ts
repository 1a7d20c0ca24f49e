// The pastimes of a campaign: those that ship, with the GM's own in their place or after them.
import {
  type Collection,
  collection,
  defineCommand,
  Field,
  field,
  folded,
  isPlayedIn,
  type Pastime,
  PastimeRules,
  type Play,
  Refusal,
  slot,
  slugOf,
  type Thing,
  unknownName,
  type World,
} from "../../system.ts";
import { SHIPPED } from "./shipped/index.ts";

interface Saved extends Thing {
  readonly pastime: Pastime;
}

const OWN: Collection<Saved> = collection("pastime");
/** The GM's word on which are offered, where it has been given. */
const offers = slot<Readonly<Record<string, boolean>>>("pastimes.offered", {});

export function allPastimes(world: World): Pastime[] {
  return [
    ...new Map([...SHIPPED, ...world.all(OWN).map(({ pastime }) => pastime)].map((each) => [each.id, each])).values(),
  ];
}

export function originOf(world: World, { id }: Pastime): "shipped" | "changed" | "own" {
  if (!world.all(OWN).some(({ pastime }) => pastime.id === id)) return "shipped";
  return SHIPPED.some((each) => each.id === id) ? "changed" : "own";
}

export function isOffered(world: World, { id, offeredIn }: Pastime): boolean {
  const said = Object.entries(world.recall(offers)).find(([each]) => each === id)?.[1];
  return said ?? isPlayedIn({ games: offeredIn }, world.game);
}

/** By id or name. */
export function findPastime(name: string, among: readonly Pastime[]): Pastime | undefined {
  return among.find(({ id }) => id === slugOf(name)) ?? among.find((each) => folded(each.name) === folded(name));
}

export function pastimeNamed(name: string, among: readonly Pastime[]): Pastime {
  const found = findPastime(name, among);
  if (found) return found;
  throw unknownName(
    "pastime",
    name,
    among.map(({ id }) => id),
  );
}

/** Those that a player may name, or the GM. */
export function pastimesFor(world: World, player: boolean): Pastime[] {
  return allPastimes(world).filter((pastime) => !player || isOffered(world, pastime));
}

/** It stays as it was typed: who is asking decides which pastimes it may name. */
export const pastimeField = field.text({
  label: "Pastime",
  positional: true,
  max: 60,
  options: (world) => pastimesFor(world, true).map(({ id, name }) => ({ id, label: name })),
});

export const documentField: Field<Pastime, Pastime> = field.data({ label: "The pastime" }, PastimeRules.read);

/** A document that the GM has not saved, which stands in for the pastime named. */
export const draftField: Field<Pastime | undefined, Pastime | undefined> = new Field<Pastime, Pastime>(
  { ...documentField.form, gmOnly: true },
  documentField.read,
).optional();

/** Gives whether it took the place of another. */
export function storePastime(play: Play, pastime: Pastime): boolean {
  const replaces = allPastimes(play).some(({ id }) => id === pastime.id);
  const old = play.all(OWN).find((saved) => saved.pastime.id === pastime.id);
  if (old) play.update(OWN, old.id, { pastime });
  else if (play.all(OWN).length < PastimeRules.limits.pastimes) play.add(OWN, { pastime });
  else throw new Refusal("too-large", "A campaign holds up to 100 pastimes of your own. Remove one first.");
  return replaces;
}

export const savePastime = defineCommand({
  id: "save-pastime",
  title: "Save a pastime",
  help: "Store a pastime. One with the id of another takes its place. One that is under way plays on as it was.",
  examples: [],
  who: "gm",
  edits: true,
  input: { pastime: documentField },
  run(play, { pastime }) {
    const replaces = storePastime(play, pastime);
    play.confide(
      `${pastime.name} ${replaces ? `takes the place of the pastime "${pastime.id}"` : "is ready to play"}.`,
      { tone: "note" },
    );
    return { id: pastime.id, replaces };
  },
});

export const removePastime = defineCommand({
  id: "remove-pastime",
  title: "Remove a pastime",
  help: "Remove a pastime of your own. If it stood in for one that ships, that one is back.",
  examples: ["remove-pastime darts"],
  who: "gm",
  edits: true,
  input: { pastime: pastimeField },
  run(play, input) {
    const { id, name } = pastimeNamed(input.pastime, allPastimes(play));
    const saved = play.all(OWN).find(({ pastime }) => pastime.id === id);
    if (!saved)
      throw new Refusal("bad-input", `${name} ships with Small Hours, and stays. You can stop offering it instead.`);
    play.remove(OWN, saved.id);
    play.confide(`Your ${name} is removed.`, { tone: "note" });
  },
});

export const offer = defineCommand({
  id: "offer",
  title: "Offer a pastime",
  help: "Say whether players are offered a pastime. You can play any.",
  examples: ["offer spree on", "offer gamble off"],
  who: "gm",
  edits: true,
  input: {
    pastime: pastimeField,
    to: field.choice({ label: "Offered", options: ["on", "off"], positional: true }).or("on"),
  },
  run(play, { pastime, to }) {
    const { id, name } = pastimeNamed(pastime, allPastimes(play));
    play.remember(offers, { ...play.recall(offers), [id]: to === "on" });
    play.confide(`${name} is ${to === "on" ? "now" : "no longer"} on offer.`, { tone: "note" });
  },
});
