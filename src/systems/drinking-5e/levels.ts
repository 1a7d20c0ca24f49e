// What each level of intoxication does. A level's effects stack on those below it.
import {
  type Action,
  capitalised,
  describeModifiers,
  type Hero,
  type HeroId,
  type Modifier,
  type World,
} from "../../system.ts";

export const LEVEL_NAMES = ["sober", "buzzed", "jazzed", "tipsy", "drunk", "blitzed", "shitfaced", "dying"] as const;

/** From here on, sleep ends in a hangover and a bad miss can harm the liver. */
export const DRUNK = 4;
/** The last level on one's feet. */
export const LEGLESS = 6;
export const DYING = 7;

/** "drunk (level 4)". */
export function describeLevel(level: number): string {
  return level === 0 ? "sober" : `${LEVEL_NAMES[level]} (level ${level})`;
}

export interface Bullet {
  readonly benefit?: boolean;
  /** It is one of the steps of a drink, so it holds even with one effect a level. */
  readonly always?: boolean;
  readonly modifiers?: readonly Modifier[];
  readonly note?: string;
  readonly action?: Pick<Action, "label" | "command" | "dice">;
}

function edgeOn(edge: Modifier["edge"], ability: string): Modifier[] {
  return [`${ability}-check`, `${ability}-save`].map((on) => ({ on, edge }));
}

const DULLER: Bullet = { modifiers: [{ on: "int-score", bonus: -1 }] };

/** From level 1, in the source's order. */
export const BULLETS: readonly (readonly Bullet[])[] = [
  [
    { benefit: true, modifiers: [{ on: "cha-check", bonus: 1 }] },
    { modifiers: [{ on: "save", when: "charm", edge: "disadvantage" }] },
  ],
  [{ benefit: true, modifiers: [{ on: "cha-check", when: "with-the-drunk", edge: "advantage" }] }, DULLER],
  [
    { benefit: true, modifiers: ["fear", "against-dread"].map((when) => ({ on: "save", when, edge: "advantage" })) },
    { modifiers: [{ on: "cha-check", when: "with-the-sober", edge: "disadvantage" }] },
    { modifiers: edgeOn("disadvantage", "dex") },
    DULLER,
  ],
  [
    { benefit: true, modifiers: edgeOn("advantage", "str") },
    { benefit: true, note: "Dread counts as two levels lower, short of dread 7" },
    { note: "A dash takes a DC 15 Dexterity save to stay upright", action: { label: "Dash", command: "dash" } },
    { modifiers: edgeOn("disadvantage", "int") },
    DULLER,
  ],
  [
    {
      benefit: true,
      note: "A bonus action turns hit dice into temporary HP",
      action: { label: "Liquid courage", command: "courage" },
    },
    { benefit: true, note: "Resists psychic damage, or is immune if resistant already" },
    { note: "Sleep spells and their like count only half the HP" },
    { note: "Half speed" },
    DULLER,
  ],
  [
    { benefit: true, note: "Resists bludgeoning, piercing and slashing that is not magical" },
    { always: true, note: "A failed drinking save rolls a d6 for passing out or a blackout" },
    { note: "Each turn in a fight begins with a d4", action: { label: "Start a turn", command: "lurch", dice: "1d4" } },
    { always: true, note: "Each further drink does a hit die of poison damage" },
    { always: true, note: "A drinking save missed by 13 or more is level 7, dying" },
  ],
];

/** What the combat variant adds, by level. */
const IN_COMBAT: Readonly<Record<number, Bullet>> = {
  3: { modifiers: [{ on: "attack", edge: "disadvantage" }] },
  4: { note: "A spell fizzles without a DC 10 Constitution save", action: { label: "Cast a spell", command: "cast" } },
};

/** The bullets of this level and those below. A level with an entry in `picks` gives only the bullet of that number. */
export function bulletsTo(level: number, combat: boolean, picks: readonly number[] = []): Bullet[] {
  return BULLETS.slice(0, level).flatMap((bullets, below) => {
    const pick = picks[below];
    const more = combat ? IN_COMBAT[below + 1] : undefined;
    return [...bullets.filter(({ always }, index) => always || !pick || pick === index + 1), ...(more ? [more] : [])];
  });
}

export function drawbacksOf(bullets: readonly Bullet[]): Bullet[] {
  return bullets.filter(({ benefit }) => !benefit);
}

export function effectOf(bullets: readonly Bullet[]): { modifiers: Modifier[]; notes: string[] } {
  return {
    modifiers: bullets.flatMap(({ modifiers = [] }) => modifiers),
    notes: bullets.flatMap(({ note }) => note ?? []),
  };
}

/** A paragraph for each level, for the rules page. */
export function describeLevels(): string {
  const paragraphs = BULLETS.map((bullets, below) => {
    const { modifiers, notes } = effectOf(bullets);
    return `${capitalised(describeLevel(below + 1))}: ${[...describeModifiers(modifiers), ...notes].join(". ")}.`;
  });
  return paragraphs.join("\n\n");
}

export function hitDiceLeft({ level, hitDiceSpent }: Hero): number {
  return Math.max(0, level - hitDiceSpent);
}

/** Those that the hero can take now. */
export function actionsOf(world: World, bullets: readonly Bullet[], hero: HeroId): Action[] {
  if (!world.conscious(hero)) return [];
  const able = (command: string): boolean => command !== "courage" || hitDiceLeft(world.hero(hero)) > 0;
  return bullets.flatMap(({ action }) =>
    action && able(action.command) ? [{ ...action, input: { hero }, hero }] : [],
  );
}
