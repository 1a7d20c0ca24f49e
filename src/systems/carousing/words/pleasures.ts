// Other wordings of the events that go well. One that ends in a space runs on into its row's dice.

export const WEEPING = [
  "In the middle of a dance, {hero} begins to sob. Nobody understands how much {hero} loves ",
  "{hero} grips {person} by both shoulders, eyes streaming, and delivers a speech in praise of ",
  "{hero} proposes a toast and cannot finish it for weeping. It was to ",
  "{Person} lends {hero} a handkerchief, and does not want it back after half an hour on the subject of ",
  "{hero} is found with both arms round {feature}, telling it brokenly about ",
  "All {keeper} asks is “Same again?”, and {hero} dissolves, having been reminded somehow of ",
  "{hero} makes {companion} promise that, if the worst happens, somebody will look after ",
  "{hero} starts it, {person} catches it, and soon the whole bench is howling over ",
  "The fiddler plays a slow one, and {hero} dictates a will on the spot, leaving everything to ",
  "After {past}, {hero} explains wetly, you learn what really matters, and it is ",
  "It is only the smoke, says {hero} to {person}, and nothing at all to do with ",
  "{hero} has written a poem on a napkin, too damp now to read, in forty verses, about ",
  "The third pot of {drink} goes straight to the heart, where {hero} has been keeping a great deal about ",
];

export const CORNERED = [
  "The band is excellent, and {hero} misses all of it, cornered by a damp-eyed ",
  "{hero} asks if a seat is taken, and loses an hour to a sorrowful ",
  "{hero} makes the mistake of saying “Cheer up” to a gloomy ",
  "{Companion} sees it coming and gets away, leaving {hero} to a sighing ",
  "There is one quiet table in {tavern}, and {hero} learns that the reason is a red-nosed ",
  "{hero} only wanted the salt, but it is being wept into by a stricken ",
  "As a favour to {keeper}, {hero} takes a turn at listening to a haggard ",
  "“You'll understand, after {past},” says somebody, and {hero}'s sleeve is taken by a woebegone ",
  "{hero} is wedged in behind {feature}, and the only way out is past a trembling ",
  "On the stairs, going neither up nor down, {hero} meets a desolate ",
  "{hero} admires a locket, and its owner turns out to be an inconsolable ",
  "A pot of {drink} is pushed towards {hero}, and the price of it is a hollow-voiced ",
  "{hero} goes out for some air, and finds it all being used by a sobbing ",
];

export const ADMIRED = [
  "A drink arrives that {hero} did not order, and close behind it comes {person}.",
  "{hero} is on form tonight, and {person} has noticed.",
  "{Person} has walked past {hero}'s table four times, and on the fifth runs out of errands.",
  "{Companion} is asked to move up, by {person}, so that there is room next to {hero}.",
  "A note reaches {hero} by way of {keeper}, the potboy and a dog, and {person} has followed it.",
  "{hero} and {person} reach for the same jug, and neither lets go.",
  "In the change of partners {hero} is handed to {person}, and is not handed on.",
  "{Person} has heard about {past}, and thinks all the better of {hero} for it.",
  "The rain drives in {person}, and the only room by the fire is half of {hero}'s stool.",
  "{hero} has been sketched on the back of a bill, and {person} is too slow to hide it.",
  "Pretending to take an interest in {feature}, {person} edges round to {hero}.",
  "“Go on, then,” say the friends of {person}, and push {them} at {hero}.",
];

export const ENLIGHTENED = [
  "{hero} falls in with delightful company, and is astonished to learn how much there is to know about ",
  "Two hours vanish with {person}, and {hero} now holds strong opinions on ",
  "{hero} is shushing the band, the better to hear {person} on ",
  "With six mugs and a spoon, {person} lays out for {hero} the whole hidden politics of ",
  "{Companion} comes to the rescue, and is sent away, because {hero} is just getting to the good part of ",
  "{hero} asks {keeper} one idle question, and is taken down to the cellar to see a lifetime's notes on ",
  "{hero} would give up adventuring tomorrow, if {person} will take an apprentice in ",
  "Two old men have disagreed for thirty years, and {hero} is sworn in to judge between them on ",
  "{Person} draws {hero} a diagram in spilled {drink}, and it all becomes clear about ",
  "It turns out that {past} would never have happened, had {hero} known the first thing about ",
  "{hero} has wandered into the yearly dinner of a guild, and by the pudding is giving the address, on ",
  "{hero} contradicts {person} on one small point, and is lovingly destroyed by a master of ",
  "The snug has been taken for a lecture, with lantern and pointer, and {hero} asks eleven questions about ",
];

export const TIPPING = [
  "{hero} tips far too much to a young pair who bring the house down with ",
  "A hat comes round, and {hero} all but fills it, for two youngsters and ",
  "{hero} cheers until hoarse and tips like a duke, for two young hopefuls and ",
  "Nobody else is even watching, so {hero} pays for a full house, and gets two beaming children and ",
  "{hero} means to throw a copper, throws something else, and is too proud to ask for it back after ",
  "{Companion} has to hold {hero}'s purse shut during the second encore of ",
  "Two young people are about to be put out by {keeper}, until {hero} buys their supper in return for ",
  "{hero} declares it the finest thing in {town}, and backs this with silver, though it is only ",
  "A young pair have made {past} into an act, and {hero} pays them handsomely to go back to ",
  "Using {feature} for scenery, two youngsters get a shower of coin out of {hero} with ",
  "{hero} is called up from the audience to help, and ends by paying for the privilege of ",
  "The rain has washed out the street fair, and {hero} makes good the whole day's takings of two dripping players and ",
  "{hero} and a wool merchant fall to outbidding each other, for one more go of ",
];

export const WINNING = [
  "{hero} does not quite follow the rules of the card game, and beats {person} anyway.",
  "{Person} bets that {hero} can't. {hero} can.",
  "{hero} backs a woodlouse named Thunder against the favourite, which is owned by {person}.",
  "There is a prize for guessing the weight of {feature}, and {hero} is out by an ounce.",
  "{hero} is asleep for the last three hands, and {person} folds to the best bluff of {their} life.",
  "{Companion} lends {hero} one coin for the dice, and wants it known whose coin it was.",
  "{Person} is cheating, but badly, and keeps dealing {hero} the kings.",
  "{hero} throws one dart, at a wasp, and wins the tournament.",
  "Nobody believes the story of {past}, so {hero} takes bets and sends for a witness.",
  "{hero} bets {keeper} that the next one through the door will be carrying a goose.",
  "It comes down to one domino, and {person} turns it over and stares at {hero} for some time.",
  "{hero} can tell {drink} from dishwater blindfold, which the smart money had thought impossible.",
  "{Person} explains the game to {hero} very kindly, and suggests small stakes, just to learn.",
  "The skittles are warped, the floor is worse, and {hero} is by now leaning at just the right angle.",
];

export const OFFERED = [
  "Between dances, {hero} is offered real work, with real money in it, by ",
  "{hero} looks capable, or so it is put, along with a proposition, by ",
  "{hero} shares a jug, and comes away with a promising lead from ",
  "A back room is unlocked by {keeper}, and {hero} is shown in to hear an offer from ",
  "Word of {past} has got about, and {hero} is just the sort of person wanted by ",
  "{hero} is mistaken for somebody dependable, and is told about a job by ",
  "{Companion} laughed, so it is {hero} who gets to hear the rest of an offer of work from ",
  "Under {hero}'s mug there is a coin, and under the coin an appointment, in the yard, with ",
  "The one sober face in {tavern} has been watching {hero} all night, with a job in mind, and belongs to ",
];
