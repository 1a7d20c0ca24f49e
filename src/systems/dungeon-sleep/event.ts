import {
  type Action,
  addTodo,
  type Check,
  type EffectStart,
  type HeroId,
  HOUR,
  type Play,
  type RowScene,
  rollCheck,
} from "../../system.ts";
import type { Aftermath } from "./aftermath.ts";
import { sleepSave } from "./settings.ts";
import { companionsOf } from "./tonight.ts";

/** What one event's rule works with. */
export class SleepEvent {
  readonly play: Play;
  readonly hero: HeroId;
  readonly name: string;
  readonly scene: RowScene;

  constructor(play: Play, hero: HeroId, scene: RowScene) {
    this.play = play;
    this.hero = hero;
    this.name = play.name(hero);
    this.scene = scene;
  }

  /** The event's dice are the GM's. */
  roll(label: string, dice: string): number {
    return this.play.roll({ key: "event", label, dice, hero: this.hero, secret: true });
  }

  randomCompanion(): HeroId | undefined {
    const companions = companionsOf(this.play, this.hero);
    if (companions.length < 2) return companions[0];
    const chosen = companions[this.roll("Which companion", `1d${companions.length}`) - 1] as HeroId;
    this.play.confide(`The lot falls on ${this.play.name(chosen)}.`, { tone: "note" });
    return chosen;
  }

  /** A player's save, told in words that give nothing away. */
  save(hero: HeroId, against: string, ifPassed: string, ifFailed: string, extra: Partial<Check> = {}): boolean {
    const { passed, detail } = rollCheck(this.play, { ...sleepSave(this.play, hero, against), ...extra });
    this.play.say(`${this.play.name(hero)} ${passed ? ifPassed : ifFailed}.`, { hero, detail });
    return passed;
  }

  /** Begins an effect in the morning, under its cover name. */
  afflict({ id, cover }: Aftermath, start: EffectStart = {}, hero: HeroId = this.hero): void {
    const { secret, later } = this.scene;
    const veil = secret === undefined ? undefined : { secret, name: cover };
    later({ kind: "effect", hero, id, start: { ...start, veil } });
  }

  afflictForHours(aftermath: Aftermath): void {
    const hours = this.roll(`Hours that ${this.name} suffers`, "4d6");
    this.play.confide(`It lasts ${hours} hours from waking.`, { tone: "note" });
    this.afflict(aftermath, { minutes: hours * HOUR });
  }

  todo(text: string, actions?: (id: number) => readonly Action[]): void {
    addTodo(this.play, text, actions);
  }
}
