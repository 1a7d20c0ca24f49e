// Commands that only tell: the list of pastimes, one pastime's document, and a sample of play.
import {
  A_NIGHT,
  askLabel,
  asPastimeTable,
  capitalised,
  clockHeldBy,
  defaultOf,
  defineCommand,
  field,
  folded,
  type HeroId,
  limitsOf,
  listsIn,
  type Option,
  type Pastime,
  type PastimeAsk,
  type PastimeStep,
  type PastimeTable,
  type PastimeTerms,
  playSample,
  skillsFor,
  tablesRolledBy,
  type World,
} from "../../system.ts";
import { setOut, takeTurn, termsOfAll } from "./playing.ts";
import { allPastimes, documentField, isOffered, originOf, pastimeField, pastimeNamed, pastimesFor } from "./shelf.ts";
import { wishesField } from "./wishes.ts";

/** An ask, with enough to draw its field for one hero. */
export interface AskView {
  readonly name: string;
  readonly kind: PastimeAsk["kind"];
  readonly label: string;
  readonly options?: readonly Option[];
  readonly min?: number;
  readonly max?: number;
  readonly initial?: string | number;
}

export interface PastimeView extends Pick<Pastime, "id" | "name" | "tagline" | "about" | "credit" | "picture"> {
  readonly origin: ReturnType<typeof originOf>;
  readonly offered: boolean;
  readonly time: "none" | "night" | "days";
  /** "5 days", "as many days as you like". */
  readonly takes: string;
  readonly asks: readonly AskView[];
}

function viewAsk(world: World, ask: PastimeAsk, hero: HeroId | undefined): AskView {
  const view = { name: ask.name, kind: ask.kind, label: askLabel(ask) };
  const reckoning = hero === undefined ? undefined : { world, hero, values: {} };
  const initial = reckoning && defaultOf(reckoning, ask);
  if (ask.kind === "number") return { ...view, initial, ...(reckoning && limitsOf(reckoning, ask)) };
  if (ask.kind === "tier")
    return { ...view, initial, options: ask.tiers.map(({ id, label = capitalised(id) }) => ({ id, label })) };
  if (ask.kind !== "skill") return { ...view, initial };
  return {
    ...view,
    initial,
    options: skillsFor(world, ask.from).map(({ id, label }) => ({ id, label: label.replace(/ check$/, "") })),
  };
}

/** Bounds and defaults are the hero's. */
export function viewPastime(world: World, pastime: Pastime, hero: HeroId | undefined): PastimeView {
  const { id, name, tagline, about, credit, picture, takes, asks = [] } = pastime;
  return {
    ...{ id, name, tagline, about, credit, picture },
    origin: originOf(world, pastime),
    offered: isOffered(world, pastime),
    time: takes === undefined ? "none" : takes === A_NIGHT ? "night" : "days",
    takes: takes?.includes("@") ? "as long as you choose" : (takes ?? "no time"),
    asks: asks.map((ask) => viewAsk(world, ask, hero)),
  };
}

function describeAsk({ name, kind, options, min, max }: AskView): string {
  if (kind === "tier") return `${name}=${options?.map(({ id }) => id).join("|")}`;
  return `${name}=${min === undefined ? kind.toUpperCase() : `${min}..${max}`}`;
}

export const listPastimes = defineCommand({
  id: "pastimes",
  title: "The pastimes",
  help: "List the pastimes, with how long each takes and what it asks for.",
  examples: ["pastimes"],
  who: "player",
  looks: true,
  input: { hero: field.hero({ help: "whose limits to show" }).optional() },
  run(play, { hero = play.party()[0] }) {
    const pastimes = pastimesFor(play, play.byPlayer).map((pastime) => viewPastime(play, pastime, hero));
    for (const { id, name, takes, asks, offered } of pastimes) {
      const asked = asks.length > 0 ? `, with ${asks.map(describeAsk).join(", ")}` : "";
      play.say(`${id}: ${name}. It takes ${takes}${asked}.${offered ? "" : " Not offered to players."}`);
    }
    return { pastimes };
  },
});

/** The pastime with every table that it rolls, so that it plays the same in another campaign. */
function withItsTables(world: World, pastime: Pastime): Pastime {
  const tables = [...(pastime.tables ?? [])];
  const wanted = (steps: readonly PastimeStep[] = []): string[] =>
    steps.flatMap((step) => [
      ...("table" in step ? [step.table] : []),
      ...listsIn(step).flatMap((list) => wanted(list.steps)),
    ]);
  const rolledBy = ({ rows }: PastimeTable): string[] =>
    rows.flatMap(({ text, steps }) => [
      ...[text].flat().flatMap((each) => tablesRolledBy({ text: each })),
      ...wanted(steps),
    ]);
  const names = [...wanted(pastime.party), ...wanted(pastime.steps), ...tables.flatMap(rolledBy)];
  for (const name of names) {
    const table = world.findTable(name);
    if (!table || world.rules.tables.includes(table) || tables.some((own) => folded(own.name) === folded(name)))
      continue;
    tables.push({ ...asPastimeTable(table), name });
    names.push(...rolledBy(tables.at(-1) as PastimeTable));
  }
  return tables.length > 0 ? { ...pastime, tables } : pastime;
}

export const showPastime = defineCommand({
  id: "show-pastime",
  title: "Show a pastime",
  help: "Give a pastime's whole document, with the tables that it rolls.",
  examples: ["show-pastime gamble --json"],
  who: "gm",
  looks: true,
  input: { pastime: pastimeField },
  run(play, input) {
    const pastime = withItsTables(play, pastimeNamed(input.pastime, allPastimes(play)));
    for (const text of [pastime.name, pastime.about, pastime.credit]) if (text) play.confide(text);
    return { pastime };
  },
});

export const tryPastime = defineCommand({
  id: "try-pastime",
  title: "Try a pastime",
  help: "Play a sample of a pastime with the app's dice, and keep nothing of it.",
  examples: [],
  who: "gm",
  looks: true,
  input: { pastime: documentField, hero: field.hero(), with: wishesField },
  run(play, { pastime, hero, with: wishes }) {
    const lines = playSample(play, (sample) => {
      const [terms] = termsOfAll(sample, pastime, [hero], wishes) as [PastimeTerms];
      setOut(sample, [clockHeldBy(sample) ? { ...terms, minutes: 0 } : terms]);
      takeTurn(sample, pastime, terms);
    });
    return { lines };
  },
});
