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

/** Another wording of each, in the same order, so that the same mishap twice is not the same sentence twice. */
const AGAIN = [
  "Every breath that {hero} {lets|let} out drifts off in a bubble, with a tiny hiccup inside it.",
  "Blue climbs up {hero} from the boots, like ink up a blotter.",
  "Whatever {hero} may wish to say will come out rhyming for a day.",
  "A moth settles on {hero}, and goes to tell the others.",
  "It is now possible to read small print by {hero}.",
  "A mug shoots out of {hero}'s grip like soap, and then the next one.",
  "There is a rustling, and {hero} {is|are} standing on a beard.",
  "{hero} {claims|claim} to feel fine, and something goes ting.",
  "{hero} {lets|let} out a roar, and only the dogs hear it.",
  "It is raining indoors, but only on {hero}.",
  "{hero} {moves|move}, and the shadow stays to finish its drink.",
  "People near {hero} start asking what is for dinner, and hoping that it isn't.",
  "A nail works itself out of the wall, and flies to {hero}.",
  "{hero} can suddenly hear the next street, through two long grey ears.",
  "{hero}'s heels leave the ground, and then the toes.",
  "{hero} {sniffs|sniff}, and a shower of sparks takes off somebody's eyebrows.",
  "A goose walks in, looks hard at {hero}, and walks out to make its report.",
  "{hero} {turns|turn} to old friends, and {finds|find} that every one of them is called Gerald.",
  "“Little did {hero} know,” says a voice from nowhere.",
  "A bee takes an interest in {hero}, whose parting has come into flower.",
];

function rowOf([name, minutes, text, does]: Mishap, index: number): Row {
  const effect = typeof does === "string" ? { note: does } : { modifiers: [does] };
  return {
    min: index + 1,
    max: index + 1,
    text,
    wordings: AGAIN.slice(index, index + 1),
    effects: [{ kind: "condition", name, minutes, ...effect }],
  };
}

export const WILD_MAGIC: Table = {
  id: "minor-wild-magic",
  name: "Minor Wild Magic",
  dice: "1d20",
  credit: "Small Hours",
  rows: MISHAPS.map(rowOf),
};
