// The rest of a night with events: one for each tap, which the GM reads aloud, and then the morning.
import {
  befall,
  type Consequence,
  defineCommand,
  field,
  formatClock,
  type HeroId,
  longRest,
  type Panel,
  type Play,
  Refusal,
  type World,
} from "../../system.ts";
import { healingFor } from "./night-kind.ts";
import { playEvent } from "./row-rules.ts";
import { breathing, changeTonight, type Tonight, tonight } from "./tonight.ts";

function nightUnderWay(world: World): Tonight {
  const night = world.recall(tonight);
  if (night) return night;
  throw new Refusal("not-now", "Nobody is asleep in a dungeon.");
}

function nextTroubled(world: World): HeroId | undefined {
  return breathing(world, world.recall(tonight)?.troubled ?? [])[0];
}

function tellEvent(play: Play, hero: HeroId): void {
  const later = (consequence: Consequence): void =>
    changeTonight(play, ({ atDawn }) => ({ atDawn: [...atDawn, consequence] }));
  play.drawCurtain();
  const owed = play.withhold(() => playEvent(play, hero, later));
  changeTonight(play, ({ troubled, lines }) => ({
    troubled: troubled.filter((other) => other !== hero),
    lines: [...lines, ...owed],
  }));
}

/** Healing is rolled last, and added to the HP as they are by then. */
export function sleepUntilMorning(play: Play): void {
  for (let hero = nextTroubled(play); hero; hero = nextTroubled(play)) tellEvent(play, hero);
  const { sleepers, kinds, limits, atDawn: inStore, lines } = nightUnderWay(play);
  play.retell(lines);
  const healing = play.each(breathing(play, sleepers), (hero) => {
    const amount = healingFor(play, hero, kinds[hero] ?? "sound");
    return [hero, Math.min(amount, limits[hero] ?? amount)] as const;
  });
  play.remember(tonight, null);
  for (const death of inStore.filter(({ kind }) => kind === "death")) befall(play, death);
  const atDawn = (): void => {
    play.say(`Morning, or at any rate ${formatClock(play.clock)}`, { tone: "heading" });
    for (const consequence of inStore) befall(play, consequence);
  };
  longRest(play, { healing: new Map(healing), atDawn });
  for (const [hero, amount] of healing) if (amount === 0) play.note(`${play.name(hero)} regains nothing.`, { hero });
}

const nightOf = (world: World, hero: HeroId): string => `${world.name(hero)}'s night`;

export const sleepEvent = defineCommand({
  id: "sleep-event",
  title: "A sleeper's event",
  help: "Roll the next event of a night in a dungeon. Players hear it from you, and see it in the morning.",
  examples: ["sleep-event Ada"],
  who: "gm",
  input: { hero: field.hero() },
  titleOf: (world, { hero }) => nightOf(world, hero),
  suits: (world, hero) => nextTroubled(world) === hero,
  actsFor: (world) => breathing(world, world.recall(tonight)?.sleepers ?? []),
  run(play, { hero }) {
    nightUnderWay(play);
    if (nextTroubled(play) !== hero) throw new Refusal("stale", `${nightOf(play, hero)} is not the next to be told.`);
    tellEvent(play, hero);
    const next = nextTroubled(play);
    play.followUp = next ? { command: "sleep-event", input: { hero: next } } : { command: sleepMorning.id, input: {} };
  },
});

export const sleepMorning = defineCommand({
  id: "sleep-morning",
  title: "Morning in the dungeon",
  help: "End a night in a dungeon, with any events that are still to come.",
  examples: ["sleep-morning"],
  who: "gm",
  movesClock: true,
  input: {},
  run: sleepUntilMorning,
});

export function describeUnderWay(world: World): string | undefined {
  return world.recall(tonight)
    ? "the party is asleep in a dungeon. Tell the rest of the night, and bring the morning."
    : undefined;
}

/** Only the GM is offered its actions, so to players it looks the same all night. */
export function nightPanel(world: World): Panel | undefined {
  if (!world.recall(tonight)) return undefined;
  const hero = nextTroubled(world);
  const event = hero ? [{ label: nightOf(world, hero), command: sleepEvent.id, input: { hero } }] : [];
  const morning = { label: hero ? "Straight to morning" : "Morning", command: sleepMorning.id, input: {} };
  return { title: "The party sleeps", lines: [], actions: [...event, morning] };
}
