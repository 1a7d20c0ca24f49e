// The odds of every pastime, against playing it.
import { expect, test } from "vitest";
import { SHIPPED } from "../../src/systems/pastimes/shipped/index.ts";
import { example, oddsOf, sitAt } from "../support/pastimes.ts";
import { everySequence, flattened, seededPlay } from "../support/play-out.ts";
import { sit } from "../support/table.ts";

const ADA = { gold: 400, level: 3, str: 15, dex: 8, int: 13, cha: 12, hitDie: 10 };

const SMALL = [
  ["spree", "size=village", "osr", { saves: "death=2" }],
  ["feast", "tier=0", "shadowdark"],
  ["feast", "tier=6", "5e", { gold: 2000 }],
  ["mingle", "among=nobles", "4e"],
  ["work", "days=7,skill=acrobatics", "5e-2024"],
  ["research", "topic=eels,books=2", "osr"],
  ["recuperate", {}, "shadowdark"],
  ["train", "subject=Elvish,days=250", "5e"],
  ["night-on-the-town", "size=village", "5e"],
  ["big-spender", "extra=1", "5e"],
  ["vice", {}, "5e"],
  ["idle-days", "days=3", "5e"],
];

/** With how far its mean gold and debt may stray, which is two points of what is at stake. */
const LARGE = [
  ["spree", "size=town", "5e", 24],
  ["gamble", "stake=100", "4e", 4],
  ["pit-fight", {}, "5e", 4],
  ["arm-wrestling", "rival=1", "5e", 0],
  ["twenty-one", "stake=10", "5e", 0.4, ({ prompt }) => (Number(/\d+/.exec(prompt)) < 18 ? "another" : "stand")],
];

function tableFor(id, game, sheet) {
  const options = { game, heroes: { Ada: { ...ADA, ...sheet } } };
  return SHIPPED.some((each) => each.id === id) ? sit(options) : sitAt(example(id), options);
}

test("every pastime that ships is tried here", () => {
  expect([...SMALL, ...LARGE].map(([id]) => id)).toEqual(expect.arrayContaining(SHIPPED.map(({ id }) => id)));
});

test.each(SMALL)(
  "the odds of %s with %j in %s are those of every sequence of dice",
  async (id, wishes, game, sheet) => {
    const table = await tableFor(id, game, sheet);
    const played = Object.entries(everySequence(table, id, wishes)).filter(([name]) => name !== "outcome ");
    expect(flattened(await oddsOf(table, id, wishes))).toEqual(
      Object.fromEntries(played.map(([name, figure]) => [name, expect.closeTo(figure, 9)])),
    );
  },
);

test.each(LARGE)("the odds of %s with %j in %s are within two points of play", async (id, wishes, game, gold, pick) => {
  const table = await tableFor(id, game);
  const [odds, played] = [flattened(await oddsOf(table, id, wishes)), seededPlay(table, id, wishes, 5000, pick)];
  for (const name of new Set([...Object.keys(odds), ...Object.keys(played)]))
    expect(Math.abs((odds[name] ?? 0) - (played[name] ?? 0)), name).toBeLessThanOrEqual(
      name.startsWith("mean") ? gold : 0.02,
    );
});
