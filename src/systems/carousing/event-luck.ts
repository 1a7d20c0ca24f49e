// Events as the odds see them: what the tables in force can do to the roller's luck.
import { type Chance, drawFrom, type HeroId, merged, type Row, rollAmount, type World } from "../../system.ts";
import { EVENTS } from "./events.ts";
import { RowFollower } from "./row-follower.ts";
import { brawl, compliment, FIGHT, PRAISE, type Sequel } from "./row-rules.ts";
import { endsWildly, eventPenalty, faceStranger, type Roller, type Tavern, type Turn } from "./turn.ts";

/** Luck won or lost outright, or the id of a row's rule that may lead to some. */
type Stroke = number | string;

interface Befallen {
  readonly wild: boolean;
  readonly strokes: readonly Stroke[];
}

function touchesLuck({ effects, rule }: Row): boolean {
  return rule === brawl.id || rule === compliment.id || !!effects?.some(({ kind }) => kind === "luck");
}

/** A tavern in which nothing is told, and nothing happens but to the roller's luck. */
export class SilentTavern implements Tavern {
  readonly penalty: Tavern["penalty"];
  readonly #world: World;
  readonly #hero: HeroId;
  readonly #rows: RowFollower<Stroke>;

  constructor(world: World, hero: HeroId) {
    this.penalty = world.setting(eventPenalty);
    this.#world = world;
    this.#hero = hero;
    this.#rows = new RowFollower(world, { matters: touchesLuck, deeds: (chance, row) => this.#strokesOf(chance, row) });
  }

  event(roller: Roller, modifier: number, after: (wild: boolean) => Turn): Turn {
    return after(this.#rollTable(roller, EVENTS.id, modifier));
  }

  meetStranger(roller: Roller): void {
    if (faceStranger(roller, false)) this.#rollSequel(roller, FIGHT);
  }

  #rollSequel(roller: Roller, { table, modifier }: Sequel): void {
    if (this.#rows.leadsToAny(table)) this.#rollTable(roller, table, modifier(this.#world, this.#hero));
  }

  /** Gives whether the total would end a turn. */
  #rollTable(roller: Roller, id: string, modifier: number): boolean {
    const { wild, strokes } = merged(roller.chance, `${id} ${modifier}`, (chance) => this.#draw(chance, id, modifier));
    for (const stroke of strokes) {
      if (typeof stroke === "number") roller.luck.add(stroke);
      else if (stroke === brawl.id) this.meetStranger(roller);
      else this.#rollSequel(roller, PRAISE);
    }
    return wild;
  }

  #draw(chance: Chance, id: string, modifier: number): Befallen {
    const { total, rows } = drawFrom(chance, this.#world.table(id), { heroes: [this.#hero], modifier });
    return { wild: endsWildly(total), strokes: this.#rows.deedsOf(chance, rows) };
  }

  #strokesOf(chance: Chance, { effects = [], rule }: Row): Stroke[] {
    const { id, level } = this.#world.hero(this.#hero);
    const amounts = effects.flatMap((effect) => (effect.kind === "luck" ? rollAmount(chance, effect, id, level) : []));
    // As printed, a compliment does nothing to luck, and passing it over saves a branch on every event.
    const follows = rule === brawl.id || (rule === compliment.id && this.#rows.leadsToAny(PRAISE.table));
    return follows ? [...amounts, rule] : amounts;
  }
}
