// The taverns that a town may turn out to have.

interface House {
  readonly name: string;
  readonly character: string;
  /** Something in the room that a scene can point at. */
  readonly feature: string;
  /** What the house pours. */
  readonly drink: string;
  /** How the second night there opens, and the next ones. */
  readonly nights: readonly string[];
}

export const HOUSES: readonly House[] = [
  {
    name: "the Drowned Bell",
    character: "It floods every spring, and the regulars lift their feet without looking down.",
    feature: "the stuffed pike",
    drink: "eel stout",
    nights: [
      "The water is only up to the second stair, which {keeper} calls a drought.",
      "A duck has got into the snug, and is being treated as a customer.",
      "Tonight {keeper} is sending the drinks across on a tea tray, with a push.",
    ],
  },
  {
    name: "the Honest Lawyer",
    character: "It was once the courthouse, and whoever is buying has to stand in the dock.",
    feature: "the judge's wig",
    drink: "gallows porter",
    nights: [
      "The regulars have put a pork pie on trial, and it is going badly for the pie.",
      "With a bang of the gavel, {keeper} sentences the party to a table by the fire.",
      "There is no room except in the jury box, where the view is excellent.",
    ],
  },
  {
    name: "the Three Left Boots",
    character: "Everything in it was left behind by adventurers who said they would be right back.",
    feature: "the unclaimed armour",
    drink: "stirrup cup",
    nights: [
      "There is a new shield over the fire, and nobody likes to ask.",
      "Seeing them all alive, {keeper} sighs and takes the price tags off their luggage.",
      "A table of beginners is drawing a map in spilled beer, and has left out the way back.",
    ],
  },
  {
    name: "the Abbot's Elbow",
    character: "Monks brew for it under a vow of silence, which the customers make up for.",
    feature: "the plaster saint",
    drink: "black penance",
    nights: [
      "A new barrel has come down from the abbey, with a note that says only “sorry”.",
      "It is a fast day, so {keeper} has ruled that mutton is a fish.",
      "Two monks in the corner are having a furious argument, in mime.",
    ],
  },
  {
    name: "the Leaning Maid",
    character: "The floor slopes so much that everybody ends the evening in the same corner.",
    feature: "the crooked clock",
    drink: "uphill cider",
    nights: [
      "A cheese rolls past them at the door, with {keeper} some way behind it.",
      "The house has settled another inch, and the soup is being served in wedges.",
      "They get the table at the top of the room, and rope themselves to it.",
    ],
  },
  {
    name: "the Gilded Turnip",
    character: "It has chandeliers, tablecloths and ambitions, and it is next to the pig market.",
    feature: "the marble nymph",
    drink: "turnip fizz",
    nights: [
      "At the door {keeper} announces them by name, and invents titles for those who have none.",
      "The menu is in a foreign language now, but it is all still pie.",
      "A harpist has been engaged, and is holding her own against the pigs.",
    ],
  },
  {
    name: "the Ship Aground",
    character: "It is a real ship, forty miles from the sea, and nobody will say how.",
    feature: "the figurehead",
    drink: "bilge rum",
    nights: [
      "They are piped aboard by {keeper}, who has never seen more water than a bath holds.",
      "It is raining outside, and the whole house creaks hopefully.",
      "Somebody is being made to walk the plank, into the usual haystack.",
    ],
  },
  {
    name: "the Quiet Woman",
    character: "It is haunted by a former landlady, who still collects the glasses.",
    feature: "the empty rocking chair",
    drink: "cold gin",
    nights: [
      "The door opens for them by itself, and something unseen tuts at their boots.",
      "The living management and the dead are not speaking, so {keeper} is doing all the work.",
      "It is the ghost's birthday, and the candles keep blowing themselves out.",
    ],
  },
  {
    name: "the Goat in Office",
    character: "A goat inherited it, quite legally, and has to be consulted about credit.",
    feature: "the goat's portrait",
    drink: "old butter ale",
    nights: [
      "The proprietor has eaten the slate, and there is a holiday mood.",
      "From the top of the bar, the owner watches them come in and goes on chewing.",
      "Prices have gone up, and {keeper} can only point at the goat and shrug.",
    ],
  },
  {
    name: "the Last Ember",
    character: "Its fire has not gone out in three hundred years, and nor has the stew.",
    feature: "the great cauldron",
    drink: "smoked mead",
    nights: [
      "Like everybody else they bring a log, and {keeper} looks it over like a horse.",
      "Something has surfaced in the stew that the oldest regular remembers from his wedding.",
      "The wind is in the chimney, and the company can be seen only from the knees down.",
    ],
  },
  {
    name: "the Giant's Thimble",
    character: "It was built for somebody twenty feet tall, and there are ladders to the stools.",
    feature: "the enormous spoon",
    drink: "small beer",
    nights: [
      "They go in by the cat flap, four abreast with the rest of the crowd.",
      "There is dancing tonight on top of the table, which has a railing.",
      "High overhead, {keeper} is being winched along the top shelf.",
    ],
  },
  {
    name: "the Players' Rest",
    character: "Actors drink there between engagements, so it is always full.",
    feature: "the pasteboard dragon",
    drink: "stage claret",
    nights: [
      "Two kings and a bear are splitting one sausage by the fire.",
      "Somebody is dying beautifully on the stairs, and has to be stepped over.",
      "A play closed this afternoon, and {keeper} is hiding the author in the cellar.",
    ],
  },
];
