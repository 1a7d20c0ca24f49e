import {
  announce,
  counted,
  DYING_EFFECT,
  defineCommand,
  type EffectKind,
  endEffect,
  field,
  gmLetsDie,
  type HeroId,
  kill,
  type Play,
  Refusal,
  rollCheck,
  rollKind,
  slot,
  survived,
  UNCONSCIOUS,
  type World,
} from "../../system.ts";

export interface DeathSaves {
  readonly successes: number;
  readonly failures: number;
}

export const deathSaves = slot<DeathSaves>("party.death-saves", { successes: 0, failures: 0 });

/** "1 success, 2 failures". */
export function describeDeathSaves({ successes, failures }: DeathSaves): string {
  return `${counted(successes, "success", "successes")}, ${counted(failures, "failure")}`;
}

export const dying: EffectKind = {
  id: DYING_EFFECT,
  name: "Dying",
  tags: [UNCONSCIOUS, "holds-clock"],
  began(play, { hero }) {
    play.change(hero, { hp: 0, tempHp: 0 });
    play.remember(deathSaves, null, hero);
  },
  /** However it ends short of death, the hero is a survivor. */
  ended(play, { hero }) {
    play.remember(deathSaves, null, hero);
    play.change(hero, { hp: Math.max(1, play.hero(hero).hp) });
    announce(survived, play, hero);
  },
  actions: (_, { hero }) => [
    { label: "Death save", command: "death-save", input: { hero }, hero, priority: "urgent", dice: "1d20" },
    { label: "Stabilize", command: "stabilize", input: { hero }, hero, priority: "urgent" },
  ],
};

/** After a third failure, it is for the GM to say. */
function inTheBalance(world: World, hero: HeroId): boolean {
  return !!world.effect(hero, DYING_EFFECT) && world.recall(deathSaves, hero).failures < 3;
}

function checkDying(world: World, hero: HeroId): void {
  if (world.effect(hero, dying.id)) return;
  throw new Refusal(
    "not-now",
    `${world.name(hero)} is not dying. For a fight played elsewhere, roll the death save as a check.`,
  );
}

function pullThrough(play: Play, hero: HeroId, how: string): void {
  play.say(`${how} ${play.name(hero)} will live.`, { hero });
  endEffect(play, hero, dying.id);
}

/** Players see the third failure while the GM decides. */
function lastWord(play: Play, hero: HeroId): void {
  const name = play.name(hero);
  play.drawCurtain();
  const dies = gmLetsDie(play, hero, `${name} has failed three death saves.`, "they pull through");
  play.liftCurtain();
  if (dies) {
    play.say(`${name} is dead.`, { hero });
    kill(play, hero);
  } else pullThrough(play, hero, "Then, against all reason, a pulse.");
}

export const deathSave = defineCommand({
  id: "death-save",
  title: "Death save",
  help: "Roll a dying hero's death save. Three of a kind decide it, and nobody dies without the GM's word.",
  examples: ["death-save Ada", "death-save Ada --dice 12"],
  who: "player",
  suits: inTheBalance,
  input: { hero: field.hero() },
  run(play, { hero }) {
    checkDying(play, hero);
    const name = play.name(hero);
    const { face, passed, detail } = rollCheck(play, { hero, key: "death-save", kind: rollKind("death-save"), dc: 10 });
    const before = play.recall(deathSaves, hero);
    const successes = face === 20 ? 3 : before.successes + Number(passed && face > 1);
    const failures = Math.min(3, before.failures + (face === 1 ? 2 : Number(!passed && face < 20)));
    play.remember(deathSaves, { successes, failures }, hero);
    const tally = describeDeathSaves({ successes, failures });
    play.say(
      face === 20 ? `${name} drags in a huge breath.` : `${name} ${passed ? "holds on" : "slips further"}: ${tally}.`,
      { hero, detail },
    );
    if (successes >= 3) pullThrough(play, hero, "The worst is over.");
    else if (failures >= 3) lastWord(play, hero);
  },
});

export const stabilize = defineCommand({
  id: "stabilize",
  title: "Stabilize",
  help: "End a hero's dying, as first aid or a spell does. They survive at 1 HP.",
  examples: ["stabilize Ada"],
  who: "gm",
  suits: inTheBalance,
  input: { hero: field.hero() },
  run(play, { hero }) {
    checkDying(play, hero);
    pullThrough(play, hero, "Help comes in time.");
  },
});
