// A way to run each command: its input, and the commands that must come first.
const hero = "Hero 1";
const pair = ["Hero 1", "Hero 2"];
const paced = { paced: true };

const drunk = (to) => ["set-drunk", { hero, to }];
const variant = (name) => ["set", { key: `drinking.${name}`, value: "on" }];
const effect = (id) => ["add-effect", { hero, effect: id }];
const event = (face) => ["roll", { table: "Dungeon Sleep", hero }, { dice: [face] }];
const night = ["carouse", {}, paced];
const contest = ["contest", { drink: "whiskey" }, paced];
const copy = ["copy-table", { table: "Compliments", name: "Mine" }];
const grog = { name: "Grog", abv: 30 };
const outing = ["play", { pastime: "pit-fight" }, paced];
const stretch = ["downtime", { duration: "1mo" }];
const town = ["town", { name: "Saltmarsh" }];
const marl = ["npc", { name: "Marl" }];
const debt = ["owe", { hero, gp: 20 }];
const promise = ["promise", { hero, label: "A favour is called in", due: "1w" }];

const COMMON = {
  add: [{ name: "Ada", level: 3 }],
  edit: [{ hero, hp: "5" }],
  remove: [{ hero }],
  "sample-party": [{}],
  wait: [{ duration: "1w" }, ["round", { drink: "whiskey", serving: "vial" }]],
  rest: [{ length: "long" }],
  roll: [{ notation: "4d6kh3" }],
  check: [{ hero, what: "stealth" }],
  reroll: [{ hero, boon: true }, ["grant-boons", { hero }]],
  "spend-boon": [{ hero }, ["grant-boons", { hero, benefit: "a favour" }]],
  "death-save": [{ hero }, effect("dying")],
  stabilize: [{ hero }, effect("dying")],
  "add-effect": [{ hero, effect: "hangover" }],
  "extend-effect": [{ hero, effect: "hangover", by: "1h" }, effect("hangover")],
  "end-effect": [{ hero, effect: "hangover" }, effect("hangover")],
  "grant-boons": [{ hero }],
  damage: [{ hero, amount: 2 }],
  revive: [{ hero }, ["roll", { table: "Dungeon Sleep", hero }, { dice: [9], choices: ["die"] }]],
  todo: [{ text: "Name the ferryman" }],
  done: [{ todo: 1 }, ["todo", { text: "Name the ferryman" }]],
  npc: [{ name: "Marl" }],
  forget: [{ name: "Marl" }, marl],
  reveal: [{}, event(12)],
  set: [{ key: "sleep.doubles", value: "twice" }],
  carouse: [{}],
  "carouse-roll": [{ hero }, night],
  "last-orders": [{}, night],
  "carouse-morning": [
    {},
    ["carouse", { heroes: [hero] }, paced],
    ["carouse-roll", { hero }, { ...paced, dice: [8, 6] }],
    ["carouse-roll", { hero }, { ...paced, dice: [8] }],
  ],
  revel: [{ duration: "1mo" }],
  sleep: [{}],
  wandering: [{}],
  "search-room": [{}, event(5)],
  "know-room": [{ hero }, event(19)],
  drink: [{ hero, drink: "ale", serving: "tankard" }],
  round: [{ drink: "whiskey", serving: "flask" }],
  contest: [{ drink: "whiskey" }],
  "contest-round": [{}, contest],
  concede: [{ hero }, contest],
  "call-off": [{}, contest],
  "set-drunk": [{ hero, to: "3" }],
  barfly: [{ name: "The dwarf" }],
  drinks: [{}],
  "add-drink": [grog],
  "set-price": [{ drink: "ale", price: 0.04 }],
  "remove-drink": [{ drink: "Grog" }, ["add-drink", grog]],
  dash: [{ hero }, drunk("4")],
  courage: [{ hero }, drunk("5")],
  lurch: [{ hero }, drunk("6")],
  cast: [{ hero }, variant("combat"), drunk("4")],
  tempt: [{ hero }, variant("addiction"), ["set-addiction", { hero, to: "casual" }]],
  drug: [{ hero }, variant("liver"), ["set-liver", { hero, severity: "minor" }]],
  regenerate: [{ hero }, variant("liver"), ["set-liver", { hero, severity: "minor" }]],
  restoration: [{ hero, spell: "greater" }, variant("addiction"), ["set-addiction", { hero, to: "casual" }]],
  "lose-memory": [{ hero }, drunk("5"), ["drink", { hero, drink: "firewater" }, { dice: [1, 1, 5] }]],
  "set-addiction": [{ hero, to: "casual" }, variant("addiction")],
  "set-liver": [{ hero, severity: "minor" }, variant("liver")],
  "copy-table": [copy[1]],
  "replace-table": [{ table: "Compliments", yours: "Mine" }, copy],
  "reset-table": [{ table: "Compliments" }, ["secret-table", { table: "Compliments" }]],
  "remove-table": [{ table: "Mine" }, copy],
  "secret-table": [{ table: "Compliments" }],
  "row-effect": [{ table: "Compliments", roll: 1, gold: "1d6" }],
  "plain-table": [{ table: "Compliments", plain: "on" }],
  edition: [{ to: "2024" }],
  "sleep-event": [{ hero }, ["edit", { hero, hp: "1" }], ["sleep", { heroes: [hero] }, { ...paced, dice: [99] }]],
  "sleep-morning": [{}, ["sleep", {}, paced]],
  play: [{ pastime: "pit-fight" }],
  "play-turn": [{ hero }, outing],
  "end-pastime": [{}, outing],
  pastimes: [{}],
  "quote-pastime": [{ pastime: "work" }],
  offer: [{ pastime: "spree", to: "on" }],
  counter: [{ name: "lore", to: 2 }],
  "show-pastime": [{ pastime: "spree" }],
  downtime: [stretch[1]],
  plan: [{ hero, pastime: "pit-fight" }, stretch],
  "plan-for": [{}, stretch],
  unplan: [{ hero }, stretch, ["plan-for", {}]],
  "pass-time": [{}, stretch, ["plan-for", {}]],
  "end-downtime": [{}, stretch],
  town: [town[1]],
  road: [{}, town],
  people: [{ search: "marl" }, marl],
  hooks: [{}, debt],
  pay: [{ hero }, debt, ["edit", { hero, gold: 50 }]],
  suggestion: [{ todo: 1, again: true }, ["roll", { table: "Carousing Events", hero }, { dice: [18] }]],
  "edit-town": [{ town: "Saltmarsh", size: "city" }, town],
  tavern: [{ tavern: "The Eel" }, town],
  person: [{ person: "Marl", role: "ferryman" }, marl],
  tie: [{ hero, person: "Marl", tie: "friend" }, marl],
  reputation: [{ hero, to: 2 }, town],
  owe: [debt[1]],
  debt: [{ debt: 1, gp: 5 }, debt],
  promise: [promise[1]],
  "loose-end": [{ end: 1, now: true }, promise],
};

const FOURTH = {
  race: [{ drink: "ale" }],
  "race-round": [{}, ["race", { heroes: pair, drink: "ale" }, paced]],
  brace: [{ hero, bonus: 2 }],
  brawl: [{}],
  contest: COMMON.contest,
  round: [{ drink: "whiskey" }],
};

export const CASES = Object.entries({ "5e": COMMON, "4e": FOURTH }).flatMap(([game, cases]) =>
  Object.entries(cases).map(([command, [input, ...before]]) => ({ game, command, input, before })),
);
