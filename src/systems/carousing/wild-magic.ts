import { DAY, HOUR, type Modifier, type Row, type Table } from "../../system.ts";

type Mishap = readonly [name: string, minutes: number, text: string, does: string | Modifier];

const worse = (on: string): Modifier => ({ on, edge: "disadvantage" });

/** Each lasts long enough to be there at breakfast. */
const MISHAPS: readonly Mishap[] = [
  [
    "Hiccuping bubbles",
    18 * HOUR,
    "{hero} {hiccups|hiccup}, and out floats a large pink bubble. More are coming.",
    worse("stealth"),
  ],
  ["Bright blue", 3 * DAY, "{hero} {turns|turn} a rich, even blue.", "Blue from head to foot"],
  ["Speaking in rhyme", DAY, "{hero} can now speak only in rhyme, all of the time.", "Can speak only in rhyme"],
  ["Moth-haunted", 2 * DAY, "Every moth in the parish falls in love with {hero}.", { on: "perception", bonus: -1 }],
  ["Faintly glowing", DAY, "{hero} {begins|begin} to glow, about as much as a candle.", worse("stealth")],
  [
    "Buttery fingers",
    20 * HOUR,
    "Everything that {hero} {picks|pick} up feels freshly buttered.",
    { on: "dex-check", bonus: -1 },
  ],
  [
    "Bearded",
    4 * DAY,
    "A magnificent beard pours out of {hero}, and grows back within the hour if cut.",
    "A knee-length beard that will not stay cut",
  ],
  ["Painfully honest", DAY, "Whenever {hero} {tells|tell} a lie, a small bell rings.", "A bell rings at every lie"],
  ["Squeaky", 18 * HOUR, "The voice of {hero} goes up three octaves and stays there.", { on: "cha-check", bonus: -1 }],
  [
    "Rained on",
    DAY,
    "A cloud the size of a hat settles over {hero} and starts to drizzle.",
    "Always wet; cannot keep a flame alight",
  ],
  [
    "Late shadow",
    3 * DAY,
    "The shadow of {hero} now does everything two seconds late, and sulkily.",
    "Casts a shadow that lags behind",
  ],
  [
    "Smelling of cabbage",
    2 * DAY,
    "A powerful smell of boiled cabbage attaches itself to {hero}.",
    { on: "cha-check", bonus: -1 },
  ],
  ["Magnetic", DAY, "Spoons begin creeping across the table towards {hero}.", "Small iron things cling on"],
  [
    "Donkey-eared",
    2 * DAY,
    "{hero} {sprouts|sprout} a donkey's ears. They work splendidly.",
    { on: "perception", bonus: 1 },
  ],
  [
    "Light-footed",
    16 * HOUR,
    "{hero} {floats|float} an inch off the floor, and cannot get a grip on it.",
    { on: "athletics", bonus: -2 },
  ],
  [
    "Sneezing sparks",
    20 * HOUR,
    "{hero} {sneezes|sneeze}, and the curtains start to smoulder.",
    "Sneezes sparks, at the worst moments",
  ],
  ["Hated by geese", 7 * DAY, "Somewhere, every goose lifts its head and thinks of {hero}.", "Geese attack on sight"],
  ["Bad with names", DAY, "Every name that {hero} ever knew is replaced by “Gerald”.", { on: "history", bonus: -2 }],
  [
    "Narrated",
    16 * HOUR,
    "A soft voice starts describing whatever {hero} {does|do}, in the past tense.",
    worse("stealth"),
  ],
  [
    "In bloom",
    2 * DAY,
    "Daisies come up in the hair of {hero}. It is, annoyingly, a good look.",
    { on: "cha-check", bonus: 1 },
  ],
];

function rowOf([name, minutes, text, does]: Mishap, index: number): Row {
  const effect = typeof does === "string" ? { note: does } : { modifiers: [does] };
  return { min: index + 1, max: index + 1, text, effects: [{ kind: "condition", name, minutes, ...effect }] };
}

export const WILD_MAGIC: Table = {
  id: "minor-wild-magic",
  name: "Minor Wild Magic",
  dice: "1d20",
  credit: "Small Hours",
  rows: MISHAPS.map(rowOf),
};
