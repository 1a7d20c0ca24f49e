// What a long revel is spent on: a few scenes with the people of the town. They roll nothing.
import { type HeroId, MONTH, type Play, TownScene, Townsfolk, WEEK } from "../../system.ts";

/** What is read aloud, and what the person is then remembered for. */
type Scene = readonly [line: string, memory: string];

const WITH_ANYBODY: readonly Scene[] = [
  ["{hero} goes fishing every day with {person}, and neither catches or says anything.", "went fishing with {hero}"],
  ["{hero} helps {person} to build a boat, in a cellar, and nobody mentions the stairs.", "built a boat with {hero}"],
  ["{person} teaches {hero} a board game, and the rules that matter come up one at a time.", "beat {hero} at draughts"],
  ["{hero} sits for a portrait by {person}, and comes out as a kind of horse.", "painted {hero}'s portrait"],
  ["{hero} is recruited by {person} for a play, as Second Wave, and gets a mention.", "put {hero} on the stage"],
  ["{hero} and {person} set out to try every pie in the district, and keep a ledger.", "judged pies with {hero}"],
  [
    "{hero} minds the shop for {person}, for one afternoon, and sells the counter.",
    "left {hero} in charge of the shop",
  ],
  [
    "{person} takes {hero} up the hill to see a comet, on the wrong night, with a good cheese.",
    "took {hero} stargazing",
  ],
  ["{hero} gets in the hay with {person}, and sleeps as never before.", "made hay with {hero}"],
  ["{hero} and {person} find the same hot spring, and agree to tell nobody.", "shared a hot spring with {hero}"],
  ["{hero} grows a marrow under the eye of {person}, and takes third prize.", "coached {hero}'s marrow"],
  ["{hero} joins {person} in the back row of a choir, where the words are optional.", "sang in a choir with {hero}"],
  ["{person} loses a pig, and {hero} has not enjoyed a hunt so much in years.", "lost a pig, which {hero} found"],
  [
    "{hero} is stuck up a tower in a storm with {person}, and they get through both their lives.",
    "sat out a storm with {hero}",
  ],
];

const WITH_TIES: Readonly<Record<(typeof Townsfolk.ties)[number], readonly Scene[]>> = {
  friend: [
    ["{hero} comes to supper with {person}, and is still there four suppers later.", "put {hero} up for days"],
    ["{person} names a new calf after {hero}, and there is a likeness.", "named a calf after {hero}"],
    [
      "{hero} and {person} fall out over a borrowed ladder, and enjoy making it up.",
      "fell out with {hero} over a ladder",
    ],
    ["{hero} sits up three nights with {person}, until the fever turns.", "was nursed through a fever by {hero}"],
    ["{person} shows {hero} where the spare key is kept.", "gave {hero} the run of the house"],
    ["{hero} walks to the next village and back with {person}, to look at a bridge.", "took {hero} to see a bridge"],
    ["{person} gives a party for {hero}'s birthday, having guessed at the date.", "gave {hero} a birthday"],
  ],
  lover: [
    ["{hero} and {person} take a boat on the river, and lose both oars without noticing.", "went boating with {hero}"],
    ["{hero} is taken to meet the mother of {person}, and is walked round twice.", "took {hero} home to mother"],
    ["{person} asks {hero} how much longer the adventuring is going to go on.", "asked {hero} to settle down"],
    ["{hero} puts up a shelf for {person}, and finds that it is for {hero}'s things.", "cleared a shelf for {hero}"],
  ],
  enemy: [
    [
      "{hero} is seated next to {person} at a wedding, and they pass the salt like a summons.",
      "sat next to {hero} at a wedding",
    ],
    ["{person} takes the room above {hero}'s, and takes up clog dancing.", "danced all night over {hero}'s head"],
    ["{hero} and {person} go for the last loaf at the same moment, and it draws a crowd.", "fought {hero} for a loaf"],
    [
      "{hero} pulls somebody out of the millrace, and it is {person}, and both are furious.",
      "was rescued by {hero}, and hated it",
    ],
  ],
  patron: [
    ["{hero} is shown off at dinner by {person}, between the soup and the conjuror.", "showed {hero} off at dinner"],
    ["{person} lends {hero} a house in the country, and mentions the ghost afterwards.", "lent {hero} a house"],
    ["{hero} goes hawking with {person}, and brings down a hat.", "took {hero} hawking"],
  ],
  creditor: [
    ["{hero} orders the lobster, and looks up into the face of {person}.", "caught {hero} eating lobster"],
    [
      "{person} sends {hero} a scarf, and begs that no risks be taken with that health.",
      "sent {hero} a scarf, as an investment",
    ],
  ],
};

const ALONE = [
  "{hero} sleeps until noon so often that the baker starts keeping something back.",
  "{hero} has {past} made into a song, so as to control the wording.",
  "{hero} gets a hook at {tavern} to hang a mug on, and {keeper} spells the name nearly right.",
  "{hero} begins a memoir, and gets as far as choosing the ink.",
  "{hero} is adopted by a one-eared cat, and rearranges the days to suit it.",
  "{hero} walks every street in {town}, and finds one that is not there the second time.",
  "{hero} tries to brew {drink} at home, and has to pay for a ceiling.",
  "{hero} writes home at last, and leaves out {past}.",
  "{hero} learns to float, and thereafter is mostly found in the millpond.",
  "{hero} has every boot and buckle mended, and goes about creaking with pleasure.",
];

/** What opens each of a hero's scenes, where there are several. */
const WHEN = [
  ["Early on, ", "To begin with, ", "In the first week, ", "At the start, "],
  ["Later, ", "After that, ", "When that palls, ", "By and by, "],
  ["Towards the end, ", "As the season turns, ", "In the last days, ", "Before it is over, "],
];

function withSomebody(play: Play, hero: HeroId, when: string): void {
  const scene = new TownScene(play, { heroes: [hero] }).meet({ never: [], rather: Townsfolk.ties });
  const { tie } = scene;
  const [line, memory] = play.rotate(`revel scene ${tie ?? "anybody"}`, tie ? WITH_TIES[tie] : WITH_ANYBODY);
  scene
    .tell([when + line])
    .recall(memory)
    .warm();
}

function alone(play: Play, hero: HeroId, when: string): void {
  const scene = new TownScene(play, { heroes: [hero] });
  scene.tell([when + scene.word("revel alone", ALONE)]);
}

/** One scene for a week, two for a month and three for a season. The second is spent alone. */
export function tellScenes(play: Play, hero: HeroId, minutes: number): void {
  const scenes = play.telling ? [WEEK, MONTH, 3 * MONTH].filter((length) => length <= minutes).length : 0;
  for (const [index, openings] of WHEN.slice(0, scenes).entries()) {
    const when = scenes > 1 ? play.rotate(`revel when ${index}`, openings) : "";
    (index === 1 ? alone : withSomebody)(play, hero, when);
  }
}
