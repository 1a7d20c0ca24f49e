// The GM has the last word: any effect can be added, extended or ended, boons granted, and the dead raised.
import {
  beginEffect,
  changeEffect,
  counted,
  defineCommand,
  type Effect,
  expireEffect,
  field,
  folded,
  formatClock,
  formatDuration,
  grantBoons,
  type HeroId,
  hurt,
  Refusal,
  raise,
  readModifier,
  slugOf,
  unknownName,
  type World,
} from "../../system.ts";

function effectNamed(world: World, hero: HeroId, name: string): Effect {
  const effects = world.effects(hero);
  const found =
    world.effect(hero, name) ??
    effects.find((effect) =>
      [effect.id, effect.name, world.openName(effect)].some((each) => slugOf(each) === slugOf(name)),
    );
  if (found) return found;
  throw unknownName(
    `effect on ${world.name(hero)}`,
    name,
    effects.map(({ id }) => id),
  );
}

const hero = field.hero();
const effect = field.text({
  label: "Effect",
  positional: true,
  options: (world) => [...world.rules.effects.values()].map(({ id, name }) => ({ id, label: name })),
});
const lasting = field.duration({ label: "For", help: "how long it lasts; with none, until you end it" }).optional();

export const addEffect = defineCommand({
  id: "add-effect",
  title: "Add an effect",
  help: "Put an effect on a hero: one that the rules know, such as hangover, or any name of your own. One that they have keeps the later end, and whatever you leave out.",
  examples: ["add-effect Ada hangover --for 4h", 'add-effect Bo "Cursed ring" --modifier save=-1,stealth=disadvantage'],
  who: "gm",
  edits: true,
  input: {
    hero,
    effect,
    for: lasting,
    modifier: field
      .list({ label: "Modifiers", help: "as check=-2,attack=disadvantage" })
      .map((items) => items.map(readModifier))
      .optional(),
    note: field.text({ label: "Note", help: "what it does, in words" }).optional(),
    uses: field.number({ label: "Uses", help: "it ends after this many rolls", min: 1, max: 999 }).optional(),
  },
  run(play, { hero, effect: name, for: minutes, modifier: modifiers, note, uses }) {
    const kind = [...play.rules.effects.values()].find((each) => [each.id, slugOf(each.name)].includes(slugOf(name)));
    if (kind?.givenBy) {
      const { title, id } = play.rules.command(kind.givenBy).command;
      throw new Refusal("bad-input", `${kind.name} is not added by hand. It has its own command: ${title} (${id}).`);
    }
    const id = kind?.id ?? slugOf(name);
    const earlier = play.effect(hero, id);
    const start = {
      name: earlier?.name ?? kind?.name ?? name,
      minutes,
      modifiers,
      notes: note ? [note] : undefined,
      uses,
    };
    if (!earlier) {
      play.note(`${play.name(hero)}: ${start.name}${minutes ? `, for ${formatDuration(minutes)}` : ""}.`, { hero });
      beginEffect(play, hero, id, start);
      return;
    }
    const { until } = beginEffect(play, hero, id, start);
    const lasts = until === null ? "until it is ended" : `for ${formatDuration(until - play.clock)}`;
    play.note(
      `${play.name(hero)} already has ${start.name}. It ${until === earlier.until ? "still" : "now"} lasts ${lasts}.`,
      {
        hero,
        secret: play.veiled(earlier),
      },
    );
  },
});

export const extendEffect = defineCommand({
  id: "extend-effect",
  title: "Extend an effect",
  help: "Make an effect last longer. One with no end is given one, this long from now.",
  examples: ["extend-effect Ada hangover 2h"],
  who: "gm",
  suits: (world, hero) => world.effects(hero).length > 0,
  edits: true,
  input: { hero, effect, by: field.duration({ label: "By", positional: true }) },
  run(play, { hero, effect: name, by }) {
    const found = effectNamed(play, hero, name);
    const until = (found.until ?? play.clock) + by;
    changeEffect(play, found, { until });
    play.note(`${play.name(hero)}: ${found.name} now lasts until ${formatClock(until)}.`, {
      hero,
      secret: play.veiled(found),
    });
  },
});

export const endEffectNow = defineCommand({
  id: "end-effect",
  title: "End an effect",
  help: "End an effect now, as if it had run its course.",
  examples: ["end-effect Ada hangover"],
  who: "gm",
  suits: (world, hero) => world.effects(hero).length > 0,
  input: { hero, effect },
  run: (play, { hero, effect: name }) => expireEffect(play, effectNamed(play, hero, name)),
});

export const grantBoonsNow = defineCommand({
  id: "grant-boons",
  title: "Grant boons",
  help: "Give a hero boons without a revel.",
  examples: ["grant-boons Ada 2 --for 1w", 'grant-boons Bo --benefit "an audience with the duke"'],
  who: "gm",
  edits: true,
  input: {
    hero,
    count: field.number({ label: "Boons", min: 1, max: 99, positional: true }).or(1),
    for: lasting,
    benefit: field.text({ label: "Benefit", help: "by default, a boosted reroll" }).optional(),
  },
  run(play, { hero, count, for: minutes = null, benefit }) {
    grantBoons(play, hero, count, minutes, benefit);
    const terms = `${benefit ? ` (${benefit})` : ""}${minutes ? `, good for ${formatDuration(minutes)}` : ""}`;
    play.note(`${play.name(hero)} is granted ${counted(count, "boon")}${terms}.`, { hero });
  },
});

export const damage = defineCommand({
  id: "damage",
  title: "Record damage",
  help: "Record damage that a hero took in the game, after any resistance, so that rules which care can react.",
  examples: ["damage Ada 7", "damage Bo 4 --type poison"],
  who: "gm",
  input: {
    hero,
    amount: field.number({ label: "Damage", min: 1, max: 9999, positional: true }),
    type: field
      .text({ label: "Type", options: [{ id: "poison", label: "poison" }], max: 30 })
      .map(folded)
      .optional(),
  },
  run(play, { hero, amount, type }) {
    play.note(`${play.name(hero)} takes ${amount} ${type ? `${type} ` : ""}damage.`, { hero });
    hurt(play, hero, amount, type ?? "untyped");
  },
});

export const revive = defineCommand({
  id: "revive",
  title: "Revive",
  help: "Bring a dead hero back, at 1 HP.",
  examples: ["revive Ada"],
  who: "gm",
  suits: (world, hero) => world.hero(hero).dead,
  input: { hero: field.hero({ dead: true }) },
  run(play, { hero }) {
    if (!play.hero(hero).dead) throw new Refusal("not-now", `${play.name(hero)} is not dead.`);
    raise(play, hero);
    play.say(`${play.name(hero)} draws breath again.`, { hero });
  },
});
