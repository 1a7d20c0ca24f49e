// How a night opens and how it ends.

export const SETTING_OUT = [
  "{hero} {steps|step} out into {town}, and {follows|follow} the noise to {tavern}.",
  "It was only going to be one drink, and {hero} {means|mean} it all the way to {tavern}.",
  "The lamps are lit and somebody has dice, so {hero} {makes|make} for {tavern}.",
  "{hero} {takes|take} the back streets to {tavern}, since people are still talking about {past}.",
  "It comes on to rain, and the nearest door to {hero} belongs to {tavern}.",
  "{hero} {has|have} washed specially, and {tavern} is to get the benefit.",
  "After some talk of an early night, {hero} {is|are} seen going into {tavern}.",
  "A coin is tossed, and then tossed until it says that {hero} should go to {tavern}.",
  "The curfew bell is still hours off when {hero} {shoulders|shoulder} into {tavern}.",
  "{hero} can smell the onions from two streets away, and {arrives|arrive} at {tavern} at a trot.",
  "Mothers call their children in, for {hero} {is|are} on the way to {tavern}.",
  "There is money in the purse and no plan for the morning, and {hero} {brings|bring} both to {tavern}.",
];

export const FIRST_VISIT = [
  "It is kept by {person}.",
  "Behind the bar is {person}, and the thing to order is {drink}.",
  "{Person} runs the house, and asks them not to touch {feature}.",
  "The first round of {drink} is poured by {person}.",
];

/** For a tavern with nothing more of its own to show. */
export const BACK_AGAIN = [
  "{Keeper} sees who it is, and moves the good glasses.",
  "The {drink} is on the table before anybody has asked, and {keeper} is already chalking it up.",
  "There is a new rule painted over the bar, and {keeper} admits that it is because of {past}.",
  "Somebody has put a hat on {feature}, and {keeper} would like to know who.",
  "A stranger is at the usual table, until {keeper} has a quiet word.",
  "{Keeper} has taken on a new potboy, and points them out to him as a warning.",
  "The regulars shift up without looking, which in this house is a kind of knighthood.",
  "There is a wake in one room and a wedding in the other, and {keeper} has only the one ham.",
  "This week's {drink} has come out stronger than usual, and {keeper} is serving it with tongs.",
  "{Keeper} has been telling the story of {past}, and stops when the door opens.",
];

export const KEPT_OUT = [
  "{hero} {is|are} still barred from {@tavern}, which narrows it down.",
  "At {@tavern} there is a drawing of {hero} on the door, with a line through it.",
  "They try {@tavern} first, but the ban on {hero} has not been forgotten.",
];

export const IN_DISGUISE = [
  "{hero} {is|are} barred from every house there is, and so {wears|wear} a false beard.",
  "{hero} {is|are} barred here too, and will be drinking through the window.",
];

export const BLURS = [
  "For {hero}, the rest of the night is a blur.",
  "The last thing that {hero} remembers is {keeper} saying “Are you sure?”",
  "{hero} has a wonderful idea, and goes out to find a ladder.",
  "{Companion} looks away for one moment, and {hero}'s stool is empty and still turning.",
  "{hero} bids good night to {feature}, with a bow, and leaves by the cupboard.",
  "Somebody says that they know a place that is still open, and {hero} goes to see.",
  "{hero} orders one more pot of {drink}, and there the record ends.",
  "{hero} is last seen at the head of a line of dancers, going over the bridge.",
  "“It won't be like {past},” says {hero}, and is not seen again that night.",
  "From here on {hero} has only pictures: a lantern, a goose, somebody's aunt.",
  "{hero} sits down for a moment, on a chair that is in another street.",
  "The floor of {tavern} comes up to have a word with {hero}.",
  "{hero} sets off home, with great confidence, in somebody else's hat.",
  "A dare is mentioned, and {hero} does not wait to hear what it is.",
  "{hero} decides to walk {companion} home, and leaves with a coat stand.",
  "The bells of {town} strike eleven, and the next that {hero} hears of them is seven.",
  "{hero} has never felt more sober, and says so to both of the fiddler.",
  "Some sailors adopt {hero}, and the door swings shut on the second verse.",
  "{hero} goes to ask the moon what it is looking at.",
  "What {hero} does next will have to be pieced together from the complaints.",
];

export const RIGHT_BED = [
  "{hero} {wakes|wake} in the right bed, a little smug.",
  "{hero} slept soundly, and {comes|come} down to breakfast whistling.",
  "{hero} got home with both boots on, and {is|are} prepared to talk about it.",
  "{hero} {is|are} up with the lark, and {orders|order} kippers where others can smell them.",
  "Nothing at all has happened since bedtime to {hero}, who {checks|check} twice.",
  "{hero} can account for every hour of the night, in the right order.",
  "{hero} {opens|open} the shutters on {town}, and the light does not hurt a bit.",
  "After {past}, {hero} {finds|find} an ordinary ceiling very beautiful.",
  "{hero} even folded something last night, and {lies|lie} admiring it.",
  "A loaf arrives for {hero} from {keeper}, with a note: “No trouble at all.”",
  "{hero} {wakes|wake} exactly where planned, which is a novelty.",
  "The cock crows, and {hero} {bears|bear} it no ill will.",
];
