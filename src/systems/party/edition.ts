import { defineCommand, field, folded, type Game, listOf, Refusal, unknownName, type World } from "../../system.ts";

function editionsOf({ game, rules }: World): Game[] {
  return rules.games.filter(({ edition }) => edition !== undefined && edition.of === game.edition?.of);
}

function whyNot(from: Game, to: Game): Refusal {
  const lost = Object.entries(from.values).flatMap(([name, value]) =>
    name in to.values || !value.show ? [] : value.field.form.label,
  );
  const loss = lost.length > 0 ? `would lose ${listOf(lost)} from every sheet` : "would change what every sheet means";
  return new Refusal("bad-input", `Moving from ${from.name} to ${to.name} ${loss}. Start a new campaign in that game.`);
}

function editionNamed(name: string, world: World): string {
  const editions = editionsOf(world);
  const named = (game: Game): boolean => [game.id, game.edition?.id].includes(folded(name));
  const [edition, other] = [editions.find(named), world.rules.games.find(named)];
  if (edition) return edition.id;
  if (other && other !== world.game) throw whyNot(world.game, other);
  if (editions.length === 0) throw new Refusal("not-now", `${world.game.name} has only one edition here.`);
  throw unknownName(
    "edition",
    name,
    editions.flatMap((game) => game.edition?.id ?? []),
  );
}

export const edition = defineCommand({
  id: "edition",
  title: "Change edition",
  help: "Move the campaign to another edition of its game, such as from 2014 to 2024. Every sheet stays as it is.",
  examples: ["edition 2024", "edition 2014"],
  who: "gm",
  edits: true,
  input: {
    to: field
      .text({
        label: "Edition",
        positional: true,
        options: (world) => editionsOf(world).map(({ id, name }) => ({ id, label: name })),
      })
      .map(editionNamed),
  },
  run(play, { to }) {
    if (to === play.game.id) throw new Refusal("not-now", `The campaign plays ${play.game.name} already.`);
    play.record({ type: "game-changed", to });
    play.note(`The campaign now plays ${play.rules.inGame(to).game.name}.`);
  },
});
