import type { Row, Table } from "../../system.ts";

export const CREDIT = '"Strange Things Happen When You Sleep In Dungeons", graphiteprime.blogspot.com, 2019';

/** Rows 10 and 11 must sound exactly alike, so they share these words and one count of them. */
const DREAM: Pick<Row, "covers" | "voice"> = {
  voice: "sleep dream",
  covers: [
    "{hero} dreams of a room not far from here, clear down to the cracks in its floor. Something precious is in it. On waking, {hero} knows the way, and cannot think of anything else.",
    "In a dream {hero} walks these halls, turn by turn, to a door with light beneath it. What waits behind it is worth any risk. The turns are all still there in the morning.",
    "A voice that {hero} has always trusted whispers directions all night long, and then says: hurry.",
  ],
};

type UnnumberedRow = Omit<Row, "min" | "max">;

const todo = (text: string): UnnumberedRow["effects"] => [{ kind: "todo", text }];

/** `text` is the truth, which Reveal reads out to everyone, so it holds no stage directions. `covers` are what the players are told. */
const TWENTY: readonly UnnumberedRow[] = [
  {
    title: "Sleepwalker",
    text: "{hero} got up in the night and walked, and wakes alone, [[1d4+1]] rooms to the (1d4: 1=north; 2=south; 3=east; 4=west).",
    covers: [
      "In the morning one bedroll is empty, and cold. Somewhere else, in the dark, {hero} wakes standing up.",
      "{hero} wakes with sore feet and reaches out for the others. There is only a wall, and it is not the same wall.",
    ],
    rule: "sleep.sleepwalker",
  },
  {
    title: "Infection",
    text: "One of {hero}'s wounds has gone bad: disadvantage on saves until the fever breaks.",
    covers: [
      "{hero} sweats through the blanket and shivers through the sweat. An old cut has turned hot, tight and shiny.",
      "{hero} mutters all night. By morning, thin red lines are climbing from under a bandage.",
    ],
    rule: "sleep.infection",
  },
  {
    title: "Something in the ear",
    text: "An insect has crawled deep into {hero}'s ear. The screaming draws wandering monsters until someone thinks of a way to get it out.",
    covers: [
      "{hero} wakes screaming, both hands clamped to one side of the head. There is a noise in there like a sawmill. It has legs.",
    ],
    rule: "sleep.ear",
  },
  {
    title: "The night visitor",
    text: "A succubus has found {hero} weak and left a mark. She wore a face from home, asked for nothing but a name, and got it. She will be back, a little more solid each time.",
    covers: [
      "Someone kneels by {hero} in the night, warm and long missed, and asks only to be told who {hero} is. In the morning there is a hollow in the blanket, and a smell of struck flint.",
    ],
    rule: "sleep.visitor",
  },
  {
    title: "Gremlins",
    text: "Gremlins have carried off {hero}'s best weapon or spellbook, and stowed it behind a tiny hidden door. Each room searched has 1 chance in 6 of being the one.",
    covers: [
      "{hero} dreams of small cold feet, a great many of them, and of sniggering. A silly dream. Then {hero} reaches for the one thing that is always there, and it is not.",
    ],
    rule: "sleep.gremlins",
  },
  {
    title: "Mine",
    text: "The dungeon has moved something precious between {hero} and a companion, and made its new holder sure that it was always theirs.",
    covers: [
      "In the morning something treasured is in the wrong pack, and {hero} is one of two people who remember owning it.",
    ],
    rule: "sleep.theft",
  },
  {
    title: "The Reaper",
    text: "{hero} saw Death take an interest in a companion, whose next few death saves have disadvantage.",
    covers: [
      "{hero} wakes at the dead of night and cannot move. Someone very tall and very thin is standing in the camp, leaning on a long tool, in no hurry.",
    ],
    rule: "sleep.reaper",
  },
  {
    title: "A warning from the grave",
    text: "{hero}'s own corpse came with a warning, and {hero} will not willingly leave the room until three hourly saves against fear succeed in a row. Being dragged out means screaming, and a wandering-monster roll.",
    covers: [
      "Something sits down beside {hero} in the night. It is wearing {hero}'s clothes, and has been dead in them for some time. “I went through that door,” it says. “Don't.” In the morning, {hero} won't.",
    ],
    rule: "sleep.warning",
  },
  {
    title: "The last sleep",
    text: "Something comes for {hero} in the night. If it is turned away, two other things come instead.",
    rule: "sleep.last-sleep",
  },
  {
    title: "Revelation",
    text: "The dream is true. {hero} knows just where a great treasure of this dungeon lies.",
    ...DREAM,
    effects: todo("Choose a treasure room, and let {hero}'s player read everything that your notes say of it."),
  },
  {
    title: "False revelation",
    text: "The dream lies. {hero} is sure that what they love most is in peril in an unexplored room, [[2d6]] rooms away, and will go there whatever anyone says. Something else is in that room.",
    ...DREAM,
    rule: "sleep.false-dream",
  },
  {
    title: "Spoiled stores",
    text: "In a black fit, and fast asleep, {hero} destroyed all of the party's food and water.",
    covers: [
      "The walls have been painted in the night, as high as an arm can reach, with every scrap of food that the party owned. The waterskins are slit. {hero} is caked to the elbows, and remembers nothing.",
    ],
    effects: todo("Cross off all the party's rations and water. {hero} ruined them."),
  },
  {
    title: "The long sleep",
    text: "{hero} will sleep on for days, and nothing can change that, then wake with every wound and ailment gone.",
    covers: [
      "Everyone gets up except {hero}, who is breathing about once a minute and smiling slightly. Shouting does nothing. Nor does water.",
    ],
    rule: "sleep.long-sleep",
  },
  {
    title: "The voices in the walls",
    text: "This room is haunted, and its voices put a knife in {hero}'s hand.",
    covers: [
      "All night the walls talk to {hero}, quietly and reasonably. It seems only polite to get up and find a knife.",
    ],
    effects: todo(
      "The room where {hero} heard voices is haunted. It does the same on every night that the party sleeps there.",
    ),
    rule: "sleep.voices",
  },
  {
    title: "The open door",
    text: "{hero} rose in the night, and carefully undid every lock and barricade. Anything that wanders by has surprise.",
    covers: [
      "The door is standing wide open. The barricade has been taken down and stacked, quite neatly, from the inside. There are splinters in {hero}'s fingers.",
    ],
    effects: todo("{hero} opened the door in the night. Play out whatever came in, or let them wonder."),
    rule: "sleep.open-door",
  },
  {
    title: "Tongues",
    text: "{hero} speaks for [[3d10]] minutes in a language that nobody taught them, and gives away something true and useful about this dungeon.",
    covers: [
      "A stranger's voice wakes the camp, speaking steadily in a language full of clicks and swallowing. It is coming out of {hero}, who is sound asleep.",
    ],
    rule: "sleep.tongues",
  },
  {
    title: "Insomnia",
    text: "{hero} never really slept: disadvantage on attacks, and targets save against their spells with advantage.",
    covers: [
      "{hero} lies listening to a drip. Each time sleep comes near, the drip stops, and that is worse.",
      "{hero} counts the stones in the ceiling all night, and never gets the same number twice.",
    ],
    rule: "sleep.insomnia",
  },
  {
    title: "Rats",
    text: "Rats have been at {hero}, and may have left a disease that kills on two failed daily saves in a row and passes on two successes.",
    covers: [
      "{hero} dreams of being kissed on the fingertips, and wakes to find it is rats. They are easily killed. They had been there a while.",
    ],
    rule: "sleep.rats",
  },
  {
    title: "Out of the body",
    text: "{hero}'s spirit toured the whole dungeon. No healing, a few seconds with the map, and for a day a chance of knowing any room before entering it.",
    covers: [
      "{hero} rolls over and keeps going, up through the ceiling, and sees the whole place laid out below like an ants' nest under glass. Then the cord pulls tight.",
    ],
    rule: "sleep.astral",
  },
  {
    title: "The double nightmare",
    text: "None of it was real. The spider, the quiet camp after it and the black water were all one nightmare of {hero}'s.",
    covers: [
      "The door bursts in. What comes through it has eight legs, each longer than a spear, and it is making straight for {hero}. Roll for initiative.",
    ],
    effects: todo(
      "Stage the spider's attack on {hero} as a real fight, then the flood. Reveal the secret when it is over.",
    ),
    rule: "sleep.nightmare",
  },
];

export const SLEEP_EVENTS: Table = {
  id: "dungeon-sleep",
  name: "Dungeon Sleep",
  dice: "1d20",
  secret: true,
  credit: CREDIT,
  rows: TWENTY.map((event, index) => ({ min: index + 1, max: index + 1, ...event })),
};
