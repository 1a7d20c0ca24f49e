// The effects and timers that outlast a bad night.
import {
  DAY,
  DORMANT,
  type EffectKind,
  endEffect,
  gmLetsDie,
  type HeroId,
  HOUR,
  kill,
  makeWhole,
  type Play,
  rollCheck,
  setTimer,
  slot,
  type TimerKind,
  UNCONSCIOUS,
} from "../../system.ts";
import { sleepSave } from "./settings.ts";

/** `cover` is its name to the players until the secret is revealed. */
export type Aftermath = EffectKind & { readonly cover: string };

export const infection: Aftermath = {
  id: "infection",
  name: "Infection",
  cover: "Feverish",
  tags: ["ailment"],
  modifiers: [{ on: "save", edge: "disadvantage" }],
  farewell: (name) => `${name}'s fever breaks.`,
};

export const insomnia: Aftermath = {
  id: "insomnia",
  name: "Insomnia",
  cover: "Bone-tired",
  tags: ["ailment"],
  modifiers: [{ on: "attack", edge: "disadvantage" }],
  notes: ["Targets have advantage on saves against their spells"],
  farewell: (name) => `${name} gets a second wind.`,
};

export const earBug: Aftermath = {
  id: "ear-bug",
  name: "Insect in the ear",
  cover: "Screaming",
  tags: ["ailment"],
  notes: ["Cannot keep quiet"],
  farewell: (name) => `${name} stops screaming. The silence is wonderful.`,
};

export const reaper: Aftermath = {
  id: "reaper",
  name: "The Reaper's eye",
  cover: "A lingering chill",
  modifiers: [{ on: "death-save", edge: "disadvantage" }],
};

export const deepSleep: Aftermath = {
  id: "deep-sleep",
  name: "Deep sleep",
  cover: "Will not wake",
  tags: [UNCONSCIOUS, DORMANT],
  farewell: (name) => `${name} yawns, stretches, and asks why everyone is staring.`,
  ended(play, { hero }) {
    makeWhole(play, hero);
  },
};

/** The Sleep-Factor of the night on which a hero's spirit wandered. */
export const astralFactor = slot<number>("sleep.astral-factor", 0);

export const astralSight: Aftermath = {
  id: "astral-sight",
  name: "Astral memory",
  cover: "Far-away look",
  notes: ["May remember a room before entering it"],
  ended: (play, { hero }) => play.remember(astralFactor, null, hero),
};

/** Sets a repeating save's timer. `run` counts successes in a row, or failures if it is negative. */
function nextSave(play: Play, hero: HeroId, effect: EffectKind, run: number): void {
  const [timer, minutes, label] =
    effect === terror ? [fearSave, HOUR, "Save against fear"] : [illnessSave, DAY, "Save against illness"];
  setTimer(play, timer, { hero, minutes, label, effect: effect.id, data: run });
}

export const terror: Aftermath = {
  id: "terror",
  name: "Mortal terror",
  cover: "Will not leave the room",
  tags: ["ailment"],
  began: (play, { hero }) => nextSave(play, hero, terror, 0),
};

export const fearSave: TimerKind = {
  id: "sleep.fear-save",
  fire(play, { hero = "", data }) {
    const name = play.name(hero);
    const { passed, detail } = rollCheck(play, sleepSave(play, hero, "fear"));
    const run = passed ? Number(data) + 1 : 0;
    const text =
      run === 3
        ? `${name} breathes out at last, and can face the door.`
        : `${name} ${passed ? "edges nearer the door" : "will not go near the door"}.`;
    play.note(text, { hero, detail });
    if (run === 3) endEffect(play, hero, terror.id);
    else nextSave(play, hero, terror, run);
  },
};

export const illness: Aftermath = {
  id: "illness",
  name: "Rat fever",
  cover: "Gravely ill",
  tags: ["ailment"],
  notes: ["Too weak to move"],
  began: (play, { hero }) => nextSave(play, hero, illness, 0),
};

export const illnessSave: TimerKind = {
  id: "sleep.illness-save",
  fire(play, { hero = "", data }) {
    const name = play.name(hero);
    const { passed, detail } = rollCheck(play, { ...sleepSave(play, hero, "poison"), tags: ["poison", "disease"] });
    const run = passed ? Math.max(0, Number(data)) + 1 : Math.min(0, Number(data)) - 1;
    play.note(`${name} ${passed ? "has a better day" : "has a bad day"}.`, { hero, detail });
    if (Math.abs(run) < 2) nextSave(play, hero, illness, run);
    else if (
      run < 0 &&
      gmLetsDie(play, hero, `${name} has failed two saves in a row against the illness.`, "the illness passes")
    ) {
      play.say(`${name} does not see another morning.`, { hero });
      kill(play, hero);
    } else {
      play.say(`${name} sits up and asks for soup. The illness has passed.`, { hero });
      endEffect(play, hero, illness.id);
    }
  },
};
