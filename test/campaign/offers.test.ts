import { expect, test } from "vitest";
import { beginEffect, defineCommand, defineSystem, field } from "../../src/system.ts";
import { SYSTEMS } from "../../src/systems/index.ts";
import { sit } from "../support/table.ts";

const soaked = {
  id: "soaked",
  name: "Soaked",
  actions: (_, { hero }) => [{ label: "Dry off", command: "end-effect", input: { hero, effect: "soaked" }, hero }],
};

const splash = defineCommand({
  id: "splash",
  title: "Splash",
  help: "Soak everyone, and run.",
  examples: ["splash Ada"],
  who: "gm",
  input: { hero: field.hero() },
  run(play, { hero }) {
    for (const each of play.party()) beginEffect(play, each, soaked.id, { minutes: 60 });
    play.roll({ key: "run", label: "Running", dice: "1d6", hero });
  },
});

const pond = defineSystem({ id: "pond", name: "Pond", about: "Wet.", commands: [splash], effects: [soaked] });

test("an effect that a waiting command has begun offers nothing until that is over", async () => {
  const table = await sit({ systems: [...SYSTEMS, pond], heroes: { Ada: {}, Bo: {} } });
  const offers = () => table.view().characters.flatMap(({ actions }) => actions);
  await table.run("splash", { hero: "Ada" }, { realDice: true });
  expect([table.hero("Bo").effects.length, offers()]).toEqual([1, []]);
  await table.answer(3);
  expect(offers()).toHaveLength(2);
  for (const offer of offers()) await table.take(offer);
  expect(table.state.effects).toEqual([]);
});
