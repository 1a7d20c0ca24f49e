// Other wordings of the events that go badly. One that ends in a space runs on into its row's dice.

export const POTION = [
  "The bottle that {hero} finds behind {feature} has no label, and is slightly warm. Down it goes. ",
  "“That's been there since before my time,” says {keeper}, a moment after {hero} has emptied it. ",
  "{hero} picks up the wrong cup, and an apprentice alchemist at the next table turns white. ",
  "Something violet has been propping a window open for years, and {hero} is thirsty. ",
];

export const STRANGER = [
  "{Foe} has taken against {hero}'s face, and is crossing the room to discuss it.",
  "It seems that {hero} is sitting in the seat of {foe}. It has been {their} seat for eleven years.",
  "A full pot of {drink} is poured, quite slowly, into {hero}'s boot. At the other end of it is {foe}.",
  "{Foe} has a view about {past}, and shares it an inch from {hero}'s nose.",
  "{hero} laughs at a joke, and it turns out that {foe} was not telling one.",
  "Without being asked, {keeper} starts taking down {feature}. {Foe} has just seen {hero}.",
  "A glove lands in {hero}'s stew. {Foe} is still wearing it.",
  "{Foe} says something about {companion}, and then says it again for {hero}, more clearly.",
  "The fiddler stops, and gets under a table. Behind {hero} stands {foe}, rolling up a sleeve.",
  "{hero} steps back to let somebody pass, and on to the bad foot of {foe}.",
];

export const FIGHTS = [
  "{hero} gains 1 luck, and the whole room stands up.",
  "{hero} gains 1 luck, and throws the first thing to hand, which is a pie.",
  "{hero} gains 1 luck. With a sigh, {keeper} turns the sign on the door to “Fighting”.",
  "{hero} gains 1 luck, swings, misses, and hits somebody with a large family.",
  "{hero} gains 1 luck and says “Outside”, but nobody can wait that long.",
  "{hero} gains 1 luck, and {companion} finishes a drink with the air of one who will need both hands.",
  "{hero} gains 1 luck. The band knows a tune for this.",
  "{hero} gains 1 luck, and {feature} is the first thing to go.",
  "{hero} gains 1 luck, and all over {tavern} people put their teeth somewhere safe.",
  "{hero} gains 1 luck, and eleven unrelated grudges see their chance.",
  "{hero} gains 1 luck. Somebody shouts “Mind the lamp”, and it is dark.",
  "{hero} gains 1 luck, and the cat leaves, taking her kittens.",
];

export const SLIPS_AWAY = [
  "{hero} spends 1 luck, and is somehow on the other side of a door.",
  "{hero} spends 1 luck, points at the window in horror, and leaves while everybody looks.",
  "{hero} spends 1 luck, and passes the next hour standing very still behind {feature}.",
  "{hero} spends 1 luck, picks up a tray, and becomes invisible.",
  "{hero} spends 1 luck, and {keeper} happens to open the cellar hatch just there.",
  "{hero} spends 1 luck, agrees with every word, and is left with nothing to fight about.",
];

export const UNWELL = [
  "{hero} goes very quiet, then very pale, and returns the last four drinks ",
  "{hero} says “I'm fine” twice, and is then thoroughly unwell ",
  "Nobody warned {hero} that {drink} should be sipped, and it makes its own way back ",
  "{Person} holds {hero}'s hat, and looks tactfully at the ceiling, while supper is lost ",
  "It is the pickled egg that does it, and {hero} is parted from the whole evening ",
  "{hero} matches {person} cup for cup, and concedes at length ",
  "{Companion} mentions the tripe, and {hero} answers fully, ",
  "With a bucket already in hand, {keeper} is still too late for {hero}, who lets go ",
  "The dance has a great deal of spinning in it, and {hero} carries on after the music stops, and is sick ",
  "{hero} tries the pipe of {person}, says how smooth it is, and is ill ",
  "{hero} discovers what has settled at the bottom of the jug, and gives a verdict ",
  "Somebody brings up {past}, and {hero} brings up dinner, ",
  "{hero} wins a bet about eels, and is able to produce them all as proof ",
];

export const FOOLISH = [
  "The room falls silent just in time to catch {hero} ",
  "People will be doing impressions for weeks of {hero} ",
  "{Person} has brought {their} mother to meet a real hero, and finds {hero} ",
  "{Companion} claims never to have met {hero}, who is at that moment ",
  "There is a book behind the bar at {tavern}, and {keeper} gives a fresh page to {hero} ",
  "Just as {town} was starting to forget {past}, here is {hero} ",
  "A travelling artist dashes off a very good likeness of {hero} ",
  "The watch looks in for a quiet word about something else, and stays to see {hero} ",
];

export const MUGGED = [
  "“Is this yours?” asks a voice in the dark yard. {hero} looks, and wakes in the mud a minute later, relieved of coins and jewellery.",
  "{hero} goes out to look at the stars, and is shown some. Purse and rings leave with the guide.",
  "There is a queue for the privy behind {tavern}, and {hero} joins it. It is a queue to be robbed, of coins and anything that shines.",
  "{hero} bends to stroke a cat in the yard. The cat is in on it, and the jewellery goes with the money.",
  "Somebody in the alley has heard all about {past}, and wants to shake {hero}'s hand. The other hand has a sock full of sand in it, and rings and coins go together.",
  "{Companion} finds {hero} sitting in the yard, with a lump, a slit purse and pale stripes where the rings were.",
  "A stranger kindly holds the yard door for {hero}, and then lets it go. By the time it stops ringing, money and jewellery are two streets away.",
];

export const SHOWING_OFF = [
  "{hero} asks somebody to hold a drink.",
  "{hero} has done this a hundred times, and says so.",
  "{Person} says that it can't be done, within earshot of {hero}.",
  "“Not in here,” says {keeper}, but {hero} has already taken a run-up.",
  "{hero} would like to be known for something other than {past}.",
  "{Person} is watching, so {hero} cannot very well just sit there.",
  "“Please don't,” says {companion}, which {hero} takes for encouragement.",
  "A child asks whether {hero} is really an adventurer.",
];

export const FEATS_OF_STRENGTH = [
  "{hero} lifts a bench with three people on it, and something goes twang. It hurts, but chiefly the pride.",
  "{hero} gets {feature} overhead, and then has to be talked through putting it down.",
  "{hero} bends the poker double, and cannot get a thumb back out of it.",
  "{hero} cracks a walnut with the forehead. It was the doorknob.",
  "{hero} picks up a full barrel of {drink}, and will walk like a question mark for a week.",
  "{hero} offers to arm-wrestle two at once, and is opened like a book.",
  "{hero} carries {companion} once round the room, and forgets about the beams for both of them.",
  "{hero} tears a pack of cards in half, along with something in the shoulder.",
  "{hero} invites the smith to hit as hard as she likes, and is surprised how hard she likes.",
];

export const FEATS_OF_GRACE = [
  "{hero} does most of a somersault off the bar. It hurts, but chiefly the pride.",
  "{hero} vaults {feature} with an inch to spare, on the wrong side.",
  "{hero} juggles three knives, and then two, and then asks for a clean cloth.",
  "{hero} walks the length of a rafter, and a little further.",
  "{hero} whips the cloth from under a laid table, and is hit by all of it in turn.",
  "{hero} slides down the banister with a pot of {drink} in each hand, and meets the knob.",
  "{hero} leapfrogs {companion}, who picks that moment to stand up.",
  "{hero} does the splits perfectly, and has to be carried back to the table that way.",
  "{hero} catches a thrown grape in the mouth, and then a thrown turnip.",
];
