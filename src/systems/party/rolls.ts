// Rolls made for the game outside: plain dice, tables, checks, and rerolls bought with luck or a boon.
import {
  BOOST_METHODS,
  buyReroll,
  type Check,
  counted,
  defineCommand,
  describeCircumstance,
  field,
  type Option,
  type Play,
  Refusal,
  ROLL_KINDS,
  rerollsOf,
  rollCheck,
  rollKind,
  rollTable,
  saveAgainst,
  slugOf,
  spendBoon,
  type World,
} from "../../system.ts";

export const PLAIN_ROLL = "Roll";
export const BOUGHT_REROLL = "Reroll";

const modifier = field.number({ label: "Modifier", min: -10_000, max: 10_000 }).or(0);

export const roll = defineCommand({
  id: "roll",
  title: "Roll",
  help: "Roll dice, or roll on a table. A table's effects apply only when you name a hero.",
  examples: ["roll 4d6kh3", 'roll --table "Minor Wild Magic" --hero Ada', "roll --table Weather --modifier 2 --secret"],
  who: "player",
  edits: true,
  standalone: true,
  input: {
    notation: field.dice({ label: "Dice", positional: true }).optional(),
    table: field.table({ label: "Table", gmOnly: true }).optional(),
    modifier,
    hero: field.hero({ positional: false }).optional(),
    secret: field.toggle({ label: "Secret", help: "only the GM sees it", gmOnly: true }).or(false),
  },
  run(play, { notation, table, modifier, hero, secret }) {
    if (table && !notation) {
      const { total, text } = rollTable(play, table, { heroes: hero ? [hero] : [], extra: modifier, secret });
      return { total, text };
    }
    if (table || !notation) throw new Refusal("bad-input", "Give either dice, such as 2d6+1, or a table.");
    const total = play.roll({ key: "roll", label: PLAIN_ROLL, dice: notation, hero, secret }) + modifier;
    const dice = notation + (modifier === 0 ? "" : `${modifier > 0 ? "+" : ""}${modifier}`);
    const text = hero ? `${play.name(hero)} rolls ${total} on ${dice}.` : `${dice} gives ${total}.`;
    play.say(text, { hero, secret });
    return { total, text };
  },
});

/** Reminds the table of modifiers that were left out because nobody said that their circumstance holds. */
function unclaimed(play: Play, { hero, kind, tags = [] }: Check): string[] {
  const modifiers = play.effects(hero).flatMap((effect) => effect.modifiers);
  const open = modifiers.flatMap(({ on, when }) =>
    when && kind.tags.includes(on) && !tags.includes(when) ? [when] : [],
  );
  return [...new Set(open)].map((tag) => `It would differ ${describeCircumstance(tag)} (circumstance: ${tag}).`);
}

function circumstances(world: World): Option[] {
  const tags = world.state.effects.flatMap((effect) => effect.modifiers.flatMap(({ when }) => when ?? []));
  return [...new Set(tags)].map((id) => ({ id, label: describeCircumstance(id) }));
}

export const check = defineCommand({
  id: "check",
  title: "Roll a check",
  help: "Roll an ability check, skill, save or attack with every effect that now applies, and say what applied and why.",
  examples: ["check Ada stealth --dc 15", "check Bo con-save", "check Ada attack --modifier 5 --when in-sunlight"],
  who: "player",
  input: {
    hero: field.hero(),
    what: field
      .text({
        label: "What",
        help: "str, stealth, con-save, attack…",
        positional: true,
        options: ({ game }) => [...(game.rolls ?? []), ...ROLL_KINDS].map(({ id, label }) => ({ id, label })),
      })
      .map((name, { game }) => rollKind(name, game.rolls).id),
    dc: field.number({ label: "DC", min: -100, max: 100 }).optional(),
    modifier,
    edge: field.choice({ label: "Edge", options: ["advantage", "disadvantage"] }).optional(),
    when: field
      .list({ label: "Circumstances", help: "such as in-sunlight, fear or poison", options: circumstances })
      .optional(),
  },
  run(play, { hero, what, dc, modifier, edge, when = [] }) {
    const tags = when.map(slugOf);
    const kind = rollKind(what, play.game.rolls);
    const plain: Check =
      what === "save"
        ? saveAgainst(play, hero, tags[0] ?? "")
        : { hero, key: "check", kind, ...play.game.target?.(play, hero, kind) };
    const asked: Check = {
      ...plain,
      tags,
      ...(dc !== undefined && { dc, under: undefined }),
      extras: { "The table's call": { bonus: modifier, edge } },
    };
    const reminders = unclaimed(play, asked);
    const { total, passed, detail } = rollCheck(play, asked);
    const judged = asked.dc !== undefined || asked.under !== undefined;
    const verdict = !judged ? "" : passed ? ", a success" : ", a failure";
    play.say(`${play.name(hero)}: ${asked.kind.label} ${total}${verdict}.`, { hero, detail: detail.slice(0, 1) });
    for (const reason of [...detail.slice(1), ...reminders]) play.note(reason, { hero });
    return { total, passed: judged ? passed : null, applied: detail.slice(1) };
  },
});

export const reroll = defineCommand({
  id: "reroll",
  title: "Buy a reroll",
  help: "Spend a point of luck on a plain reroll, or a boon on one that lands in the better half. The new roll stands.",
  examples: ["reroll Ada 1d20+5", "reroll Ada 1d20 --boon --method fold", "reroll Bo 3d6 --boon --low"],
  who: "player",
  suits: (world, hero) => Object.values(rerollsOf(world, hero)).some((held) => held > 0),
  input: {
    hero: field.hero(),
    notation: field.dice({ label: "Dice", positional: true }).or("1d20"),
    boon: field.toggle({ label: "Spend a boon", help: "instead of luck" }).or(false),
    low: field.toggle({ label: "Low is good" }).or(false),
    method: field.choice({ label: "Method", help: "how a boon boosts the roll", options: BOOST_METHODS }).or("until"),
  },
  run(play, { hero, notation, boon, low, method }) {
    const name = play.name(hero);
    const ask = { key: "reroll", label: BOUGHT_REROLL, hero, dice: notation };
    const { total, left, boosted } = buyReroll(play, ask, boon ? { method, low } : undefined);
    const detail = boosted && [`Boosted: ${boosted.text}`];
    play.say(
      `${name} spends ${boon ? "a boon" : "a point of luck"} and rerolls ${notation}: ${total}. That leaves ${boon ? counted(left, "boon") : `${left} luck`}.`,
      { hero, detail },
    );
    return { total };
  },
});

export const spendNamedBoon = defineCommand({
  id: "spend-boon",
  title: "Spend a named boon",
  help: "Spend a boon for which the GM named a benefit. Without a name, the one that lapses soonest.",
  examples: ["spend-boon Ada", 'spend-boon Ada "a favour from the guild"'],
  who: "player",
  suits: (world, hero) => world.tagged(hero, "named-boon").length > 0,
  input: { hero: field.hero(), benefit: field.text({ label: "Benefit", positional: true }).optional() },
  run(play, { hero, benefit }) {
    const boon = spendBoon(play, hero, benefit);
    play.say(`${play.name(hero)} calls one in. ${boon.name}.`, { hero });
  },
});
