// What the game outside did to a hero, and the GM's word on livers and habits.
import { defineCommand, endEffect, expireEffect, field, Refusal } from "../../system.ts";
import { inBout } from "./bout.ts";
import { addicted, beginRecovery, DEPTHS, depthOf, setDepth, strikeOutHabit } from "./habit.ts";
import { capped, describeLiver, easeLiver, liverOf, SEVERITIES, setLiver, strainLiver } from "./liver.ts";
import { lostCon } from "./poisoning.ts";
import { addiction, checkVariant, liverDamage } from "./settings.ts";
import { beginWithdrawal } from "./withdrawal.ts";

export const drug = defineCommand({
  id: "drug",
  title: "Record another drug",
  help: "Record that a hero took a drug other than drink, which a damaged liver resents.",
  examples: ["drug Ada"],
  who: "player",
  suits: (world, hero) => liverOf(world, hero).points > 0,
  input: { hero: field.hero() },
  run(play, { hero }) {
    const healthy = liverOf(play, hero).points === 0;
    play.note(`${play.name(hero)} takes another drug${healthy ? ", and the liver copes" : ""}.`, { hero });
    strainLiver(play, hero);
  },
});

export const regenerate = defineCommand({
  id: "regenerate",
  title: "Record regenerate",
  help: "Record that regenerate was cast on a hero: lost Constitution returns, and liver damage drops a step.",
  examples: ["regenerate Ada"],
  who: "gm",
  suits: (world, hero) => liverOf(world, hero).points > 0 || !!world.effect(hero, lostCon.id),
  input: { hero: field.hero() },
  run(play, { hero }) {
    const lost = play.effect(hero, lostCon.id);
    const needed = lost || liverOf(play, hero).points > 0;
    play.note(`Regenerate is cast on ${play.name(hero)}${needed ? "" : ", and finds no harm from drink to mend"}.`, {
      hero,
    });
    if (lost) expireEffect(play, lost);
    easeLiver(play, hero);
  },
});

export const restoration = defineCommand({
  id: "restoration",
  title: "Record a restoration",
  help: "Record that a restoration was cast on a hero. The lesser cures a casual addiction, and the greater any.",
  examples: ["restoration Ada lesser", "restoration Bo greater"],
  who: "gm",
  suits: (world, hero) => depthOf(world, hero) > 0,
  input: {
    hero: field.hero(),
    spell: field.choice({ label: "Spell", noun: "restoration", options: ["lesser", "greater"], positional: true }),
  },
  run(play, { hero, spell }) {
    const depth = depthOf(play, hero);
    const tooDeep = spell === "lesser" && depth > 1;
    const but = tooDeep ? `, but a ${DEPTHS[depth]} addiction takes the greater` : "";
    const result = depth === 0 ? ", who has no addiction to cure" : but;
    play.note(`A ${spell} restoration is cast on ${play.name(hero)}${result}.`, { hero });
    if (!tooDeep) endEffect(play, hero, addicted.id);
  },
});

export const setAddiction = defineCommand({
  id: "set-addiction",
  title: "Set an addiction",
  help: "Say how addicted a hero is. Their dry days count from now.",
  examples: ["set-addiction Ada moderate", "set-addiction Ada none"],
  who: "gm",
  suits: (world, hero) => world.setting(addiction) && !world.hero(hero).dead,
  input: {
    hero: field.hero(),
    to: field.choice({ label: "Addiction", options: [...DEPTHS, "recovering"], positional: true }),
  },
  run(play, { hero, to }) {
    checkVariant(play, addiction);
    if (to === "none" || to === "recovering") strikeOutHabit(play, hero);
    if (to === "recovering") return beginRecovery(play, hero);
    play.note(`${play.name(hero)} ${to === "none" ? "has no addiction" : `is a ${to} addict`}.`, { hero });
    if (to === "none") return;
    setDepth(play, hero, DEPTHS.indexOf(to));
    if (!inBout(play, hero)) beginWithdrawal(play, hero, DEPTHS.indexOf(to));
  },
});

export const setLiverNow = defineCommand({
  id: "set-liver",
  title: "Set liver damage",
  help: "Say how damaged a hero's liver is.",
  examples: ["set-liver Ada major 3", "set-liver Ada healthy"],
  who: "gm",
  suits: (world, hero) => world.setting(liverDamage) && !world.hero(hero).dead,
  input: {
    hero: field.hero(),
    severity: field.choice({ label: "Severity", options: SEVERITIES.map(({ name }) => name), positional: true }),
    points: field.number({ label: "Points", min: 1, max: 6, positional: true }).or(1),
  },
  run(play, { hero, severity, points }) {
    checkVariant(play, liverDamage);
    const liver = capped(
      SEVERITIES.findIndex(({ name }) => name === severity),
      points,
    );
    if (liver.severity > 0 && liver.points < points)
      throw new Refusal("bad-input", `A liver with ${severity} damage has at most ${liver.points} points. Give fewer.`);
    setLiver(play, hero, liver);
    play.note(`${play.name(hero)} has ${describeLiver(liver)}.`, { hero });
  },
});
