// Ready answers for what the rows leave to the GM. An answer is one card from each of its decks.
import type { Ideas } from "../../../system.ts";

function ideas(id: string, ...decks: readonly string[]): Ideas {
  return { id: `carousing.${id}`, decks: decks.map((deck) => deck.trim().split(/\n\s*/)) };
}

export const JOB = ideas(
  "job",
  `Bring back a tax chest that went into the marsh, along with its collector.
  Escort a bride to the next town, by a road that her last two escorts did not finish.
  Find out who has been lighting the beacon in the ruined watchtower.
  Clear the old salt mine, where the miners have started hearing their own voices ahead of them.
  Get a ledger out of a rival's counting house, and put a different one in.
  Sit up three nights with a corpse, and see that it stays one.
  Carry a ransom to the bandits at the ford, and come back with the right child.
  Map the drains under the temple, which go down further than the temple goes up.
  Fetch a runaway heir home from a troupe of players.
  Catch, alive, whatever is taking one sheep a night and leaving a coin.
  Take a sealed coffin up to the hill shrine before the new moon.
  Recover a signet ring from the finger of an ancestor, four floors down in the family vault.
  Guard a bridge for one night, and let nothing cross that casts no shadow.
  Learn why the village of Nether Mallow has sent no rent, no news and no smoke.
  Bid for lot nineteen at a thieves' auction, and get it out of the building.
  Bring in a hedge wizard who has sold the same weather to two farms.`,
  `It pays 50 gp a head, on return.
  It pays 200 gp, a quarter of it now.
  It pays 100 gp, and whatever else is found there.
  It pays with the deed to a narrow house by the tannery.
  It pays 25 gp a head, and a pardon with the name left blank.
  It pays 300 gp, in a foreign coin that few will change.
  It pays a good horse each, and 40 gp.
  It pays 150 gp, doubled if nobody ever hears of it.
  It pays 60 gp, and a map that the patron cannot read.`,
  `The catch: another party was hired yesterday, and has a day's start.
  The catch: the patron's nephew must come too, and must come back.
  The catch: the money is borrowed, and the lender wants the job to fail.
  The catch: the patron caused the trouble, and means to leave no witnesses.
  The catch: it must be done by market day, without a weapon drawn.
  The catch: the other side is in the right, and can prove it.
  The catch: the watch has been tipped off, by the patron's own clerk.
  The catch: the only guide is in the lock-up, and likes it there.
  The catch: everything that the patron says is true, but twenty years out of date.
  The catch: it is a test, and the real job is much worse.
  There is no catch, though everything about it suggests one.`,
);

export const JEWELLERY = ideas(
  "jewellery",
  `It is in a pawnshop window by noon, at twice its worth.
  It turns up on the magistrate's wife, who was told that it is an heirloom.
  It is the stake in a card game tomorrow night, in a cellar under the fish market.
  It has gone into the temple's poor box, in a fit of remorse, and the priests do not give change.
  It is sewn into a mattress with a dozen other people's, and some of them offer rewards.
  It has been given to a sweetheart, who has no idea and is very happy.
  It is on its way to be melted down, on a cart that leaves at dawn.
  It has been left at the scene of a much worse crime, on purpose.`,
);

export const PURCHASE = ideas(
  "purchase",
  `It is a life-size statue of the buyer, in lard.
  It is forty geese, and a boy who comes with them.
  It is a tomb, in a very good position.
  It is one eighth of a ship, and they have sent the eighth.
  It is a year of bagpipe lessons, at dawn, wherever the buyer may be.
  It is a locked chest, sold unseen, and something in it is ticking.`,
);

export const TATTOO = ideas(
  "tattoo",
  `It is a map, of somewhere real, with a cross on it.
  It says “Doris”, in a heart. Nobody knows a Doris yet.
  It is the badge of a gang, in a rank that outranks most of them.
  It is a fine dragon, abandoned halfway and finished as a duck.
  It is the bar bill, itemised.
  It is a line of old script, which makes priests leave the room.`,
);

export const GRUDGE = ideas(
  "grudge",
  `The challenge is to fists, at dawn, behind the mill: best of three opposed Athletics checks.
  The challenge is to drink, cup for cup, until one of them cannot say the other's name.
  The challenge is to a race over the rooftops, from the temple to the gate.
  The challenge is to swords, to first blood, and a professional has been hired to hold one.
  The challenge is to insults, in verse, in the market square.
  The challenge is to a night in the haunted tannery, and the first one out loses.`,
  `The loser leaves town for a month.
  The loser pays 30 gp, and carries the winner home.
  Half the street has money on it, and somebody means to fix it.
  It is a ruse, to get the party away from their rooms.
  Losing with good grace would end the feud for good.`,
);

export const FAVOUR = ideas(
  "favour",
  `A letter needs taking to somebody who will not want it, two days' walk away.
  There is proof, in a strongbox, in a house that is empty only during evening prayers.
  The other party to the story has just come to town, and is asking questions.
  There is a grave that needs finding, in woods where nobody goes alone.
  The story was not quite true, and the people who know the rest are on their way.`,
  `All that can be offered is 15 gp and a spare room for life.
  The reward is an old sword, which is better than it looks.
  There is no money, but there is a cousin in the magistrate's office.`,
);

export const CHARGE = ideas(
  "charge",
  `The real culprit looks much the same from behind, and leaves on the next barge.
  The only witness is a parrot, and its owner wants 50 gp to lend it.
  There is a perfect alibi, but it was spent with somebody who cannot afford to say so.
  The evidence was planted by a clerk of the court, who is being blackmailed.
  The accuser will withdraw, if a small thing is fetched from a dangerous place.`,
  `Until the hearing, freedom costs a surety of 100 gp.
  A lawyer can be had for 60 gp, or a sober one for 120.
  The magistrate can be bought for 150 gp, but does not stay bought.`,
);

export const DEER = ideas(
  "deer",
  `The foresters know, and want 40 gp or a month's work on his lordship's fences.
  They have pinned it on a poacher with five children, whose trial is tomorrow.
  They know, and are impressed: something in the deep wood needs killing, and all would be forgiven.
  They have a boot print and nothing more, and are trying it against every foot in town.
  It was not a deer until last spring, and its family has been looking for it.`,
);

export const BETROTHAL = ideas(
  "betrothal",
  `The family is delighted, numerous and armed, and has booked the temple.
  It is a match of convenience: an inheritance needs a wedding by the month's end, and half of it is on offer.
  There is a former suitor, who is a fencing master and has been crying.
  The dowry is a mill, a feud and whatever lives in the millpond.
  Both sides want to get out of it, and each is too polite to say so.
  An old custom has the couple spend a night in the barrow first, and few have needed the cake.`,
);

export const ERRAND = ideas(
  "errand",
  `An apology would settle it, if made in front of the neighbours.
  It can be put right with 10 gp, or an afternoon's heavy lifting.
  Something went missing the same night, and it would be a kindness to find out who really has it.
  There is a noise in the cellar that an adventurer might look into, and then no more need be said.
  A relation needs seeing safely to the next town, and talks the whole way.
  Nothing is wanted but company at supper, where a useful rumour is let slip.
  Somebody has been leaning on the household for money, and is due again tonight.`,
);

export const TOKEN = ideas(
  "token",
  `It was a spy, who slipped something into a pocket for safe keeping, and now needs it back.
  It was the heir to a great house, out in disguise, who wants one more night of being nobody.
  It was a thief, who has sworn in front of witnesses that they were together until dawn.
  It was somebody who has been dead for six years, and there is a portrait to prove it.
  It was an assassin, who was hired for the job and has decided to give the money back.`,
);

export const IDEAS: readonly Ideas[] = [
  ...[JOB, JEWELLERY, PURCHASE, TATTOO, GRUDGE, FAVOUR],
  ...[CHARGE, DEER, BETROTHAL, ERRAND, TOKEN],
];
