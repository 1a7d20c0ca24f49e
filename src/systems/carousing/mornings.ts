import type { Table } from "../../system.ts";
import { CREDIT, worded } from "./rows.ts";

const COLOURS = ["red", "yellow", "green", "blue", "black", "orange"];
const dyes = (but?: string): string =>
  COLOURS.map((colour, at) => `${at + 1}=${colour === but ? "bleached white" : colour}`).join("; ");
const DYES = dyes();
/** A d6 for each arm, which never come out alike. */
const TWO_DYES = `(1d6: ${COLOURS.map((left, at) => `${at + 1}=${left} and the right (1d6: ${dyes(left)})`).join("; ")})`;

export const MORNINGS: Table = {
  id: "carousing-morning",
  name: "The Morning After",
  dice: "1d20",
  credit: CREDIT,
  rows: [
    worded(
      1,
      1,
      [
        "{hero} {wakes|wake} in a cell, accused of ",
        "There are chains on the bed, and it is not a bed. {hero} {is|are} being held for ",
        "A crowd outside is chanting for {hero}, which is pleasant until the words come clear: the charge is ",
      ],
      "(1d6: 1=murder; 2-3=forging the coinage; 4-5=running contraband; 6=treason). It is all a dreadful mix-up, and will be slow and costly to unmix. The constable (1d6: 1-2=has already picked out the rope; 3-4=was meant to have the day off; 5-6=has seen worse, and brings tea).",
      { steps: [{ reputation: -1 }], rule: "carousing.accused" },
    ),
    worded(
      2,
      2,
      [
        "There was a romance, and then there was a dare. {hero} {wakes|wake} on the cold floor of a temple, wearing roughly one sock. Footsteps are coming up the aisle.",
        "The ceiling over {hero} is covered in angels, all better dressed. This is the temple, the one sock is all there is, and the doors are being unlocked.",
        "Somebody lovely said “I bet you wouldn't”, and so {hero} {wakes|wake} on the altar steps, in a garland and nothing else. The bell starts for morning service.",
      ],
      "",
      { steps: [{ reputation: -1 }], rule: "carousing.temple" },
    ),
    worded(
      3,
      3,
      [
        "{hero} {wakes|wake} in the town lock-up with empty pockets, held for disturbing the peace.",
        "The pillow is a plank and the window has bars. {hero} disturbed the peace, and {has|have} not a coin to hand.",
        "{hero} {is|are} woken by a bucket of water, which is how the lock-up does breakfast.",
      ],
      " Bail is 10 gp.",
      { steps: [{ reputation: -1 }], rule: "carousing.lock-up" },
    ),
    worded(
      4,
      4,
      [
        "{hero} {wakes|wake} freckled with blood, in a forest ",
        "Birds are singing over {hero}, whose hands are sticky, in woods ",
        "{hero} {is|are} lying in bracken, feeling obscurely like a great hunter, ",
      ],
      "(1d4: 1=a mile; 2=two miles; 3=three miles; 4=four miles) past the last clear memory. Close by lie a pointed stick and one of his lordship's deer, and the two are plainly connected.",
      { rule: "carousing.deer" },
    ),
    worded(
      5,
      5,
      [
        "{hero} {wakes|wake} in the alley where the alchemist puts out the failures. The slop bucket is empty, and has been licked.",
        "It had looked like punch. {hero} {comes|come} round behind the alchemist's, hugging a bucket marked “On no account”.",
        "The cobbles round {hero} have turned to glass. This is the alchemist's back step, and whatever was left out for the dustman has been drunk.",
      ],
      " [[Minor Wild Magic]] [[Minor Wild Magic]] [[Minor Wild Magic]]",
      { rule: "carousing.alchemist" },
    ),
    worded(
      6,
      6,
      [
        "Love and a wager have left {hero} in an alley without a stitch. By the mercy of the gods, somebody has hung out washing, which ",
        "It is a fresh morning, and {hero} can feel it everywhere. The clothes went in a forfeit, so it will have to be the washing overhead, which ",
        "{hero} went swimming with somebody delightful, who has gone home in both sets of clothes. There is one line of laundry in this alley, and it ",
      ],
      "(1d6: 1=is the wrong size and cut for another sex; 2-3=fits well, but was cut for another sex; 4-5=is the right sort of thing in quite the wrong size; 6=fits as if tailored).",
      { rule: "carousing.washing" },
    ),
    worded(
      7,
      7,
      [
        "{hero} {wakes|wake} somewhere snug, dark and smelling of pine. It is {a coffin|coffins}. The two priests, who had just found their place in the funeral service, take the groaning very badly.",
        "People are saying lovely things about {hero}, in muffled voices. Then comes the sound of a first nail, and it seems time to knock.",
        "{hero} {sits|sit} up and {asks|ask} for water, scattering lilies. The two priests had got as far as “dust”.",
      ],
      "",
      { steps: [{ reputation: 1 }], rule: "carousing.coffin" },
    ),
    worded(
      8,
      8,
      [
        "{hero} {wakes|wake} in a strange barn, ",
        "Straw has got into everything that {hero} {owns|own}. It is somebody's barn, ",
        "{hero} set out for bed by a short cut, and got as far as a hayloft ",
      ],
      "(1d4: 1=a mile; 2=two miles; 3=three miles; 4=four miles) out of town. Tucked under one arm, and in no hurry to leave, is (1d6: 1-2=somebody's dog; 3-4=a hen; 5=a duck; 6=a piglet).",
      { rule: "carousing.barn" },
    ),
    worded(
      9,
      9,
      [
        "{hero} {wakes|wake} in bed, and for one sweet minute all seems well. Then comes a letter, underlined in places, about what was done last night to the ",
        "{hero} {is|are} safe at home, with no idea why there is sawdust in the bed. A stiff note explains what happened last night to the ",
        "A boy has been paid to stand under {hero}'s window and shout a complaint, concerning the present state of the ",
      ],
      "(1d8: 1=butchers' stalls; 2=cobbler's; 3=tannery; 4=bakehouse; 5=inn; 6=potter's; 7=saddler's; 8=forge).",
      { rule: "carousing.bill" },
    ),
    worded(
      10,
      10,
      [
        "{hero} {wakes|wake} among the vats at the dyer's, having evidently won a bet. Each arm is dyed to the shoulder: ",
        "Something had been dropped in a vat, and {hero} offered to reach it. Morning in the dyer's yard shows both arms to be ",
        "{hero} {raises|raise} a hand against the sun, behind the dye works, and {screams|scream}. From the shoulders down, the arms are ",
      ],
      `(1d8: ${DYES}; 7=a purple reserved for royalty; 8=the left ${TWO_DYES}).`,
      { rule: "carousing.dyed" },
    ),
    worded(
      11,
      11,
      [
        "{hero} {wakes|wake} under a tavern table, with a playing card stuck to one cheek. There is only one way to learn how the game went.",
        "{Person} is stacking the chairs round {hero}, and says that it was the most remarkable game of cards. There is no saying in which direction.",
        "There is a die in {hero}'s ear and a tavern floor under {hero}'s back. The last that anybody recalls is the words “double or nothing”.",
      ],
      "",
      { rule: "carousing.gamble" },
    ),
    worded(
      12,
      12,
      [
        "{hero} {wakes|wake} on lovely soft straw, with a fine view. It is a roof. Last night it seemed vital to get above the flood, which has not come.",
        "A stork is looking at {hero}. The night was spent on the thatch, with provisions, waiting for the waters to rise.",
        "{hero} {is|are} lashed to a chimney, high above a perfectly dry street. Somebody had mentioned that it looked like rain.",
      ],
      "",
      { rule: "carousing.roof" },
    ),
    worded(
      13,
      13,
      [
        "{hero} {wakes|wake} beneath a sheet of canvas, to the rumble of wheels and the sight of the town gate getting smaller. The rest of the load is ",
        "The bed is jolting, and has just paid a toll. {hero} {is|are} leaving town under a tarpaulin, with a cargo that is ",
        "{hero} hailed a carriage last night, and it is only now setting off through the gate. It is a wagon, and everything else aboard is ",
      ],
      "(1d6: 1=dung; 2-3=bound for the knacker's; 4-5=live pigs; 6=fresh straw, thank goodness).",
      { rule: "carousing.cart" },
    ),
    worded(
      14,
      14,
      [
        "{hero} very nearly made it into bed, and {wakes|wake} beside it. Memory returns in pieces, as supper did: down the shirt front first, and then ",
        "{Person} got {hero} as far as the bedside rug, and has left a note of where supper went: on the shirt, and ",
        "The bed is right there, and {hero} {has|have} spent the night holding one of its legs. The state of the shirt brings it all back, including the part that was ",
      ],
      "(1d6: 1=over the barmaid; 2=over a dear friend; 3=across the taproom; 4-5=along the street; 6=more or less into the privy).",
      { rule: "carousing.bedside" },
    ),
    worded(
      15,
      15,
      [
        "{hero} {wakes|wake} on the bedroom floor, in a shirt that will have to be burned. The bed was given up to ",
        "{Person} looks in, and is shushed by {hero} from the floor, in a ruined shirt, because the bed is being used by ",
        "{hero} took the floorboards, stained and noble, so that the blankets could go to ",
      ],
      "(1d6: 1=a dog; 2=a duck; 3=a beloved weapon; 4=a bolster wearing a helmet and boots; 5=a keg; 6=a small saint, borrowed from the temple), now tucked in up to the chin.",
      { rule: "carousing.tucked-in" },
    ),
    worded(
      16,
      16,
      [
        "There was dancing, and {hero} may be engaged. Morning finds {hero} on the rug, while the pillow has gone to ",
        "{hero} {remembers|remember} a dance, a question and a lot of cheering. The night was spent on the floor, since the bed was taken by ",
        "Somebody has thrown rice over {hero}, who {is|are} lying across the bedroom doorway. Up on the pillow, in great comfort, is ",
      ],
      "(1d6: 1=a pair of filthy boots; 2=a piglet; 3=an oil painting of somebody important; 4=a raccoon; 5=a wine jug; 6=a melon-headed decoy in a frock, left there to fool assassins).",
      { rule: "carousing.engaged" },
    ),
    worded(
      17,
      17,
      [
        "{hero} {wakes|wake} in the inn's stable, with a horse looking on and a dim sense of having been charming. A quick count shows ",
        "{Person} comes for a horse, and finds {hero} in its manger, still murmuring compliments. An inventory shows ",
        "{hero} had been getting on so well with somebody tall and quiet, who proves by daylight to be a mare. A search of the stall turns up ",
      ],
      "(1d6: 1=no boots; 2=one boot; 3=no belt; 4=no waistcoat; 5=no shirt; 6=every garment present, folded into a tidy pillow).",
      { rule: "carousing.stable" },
    ),
    worded(
      18,
      18,
      [
        "{hero} {wakes|wake} on fine upholstery, in some merchant's parked coach, arms wrapped tenderly round ",
        "The room is small, quilted and on springs. {hero} {has|have} spent the night in a merchant's coach, whispering to ",
        "{hero} had never known the inn to have such cushions, or a crest on the door. It is somebody's coach, and it has been shared with ",
      ],
      "(1d6: 1=a cat; 2=a stranger's boot; 3=a helmet; 4=a melon; 5=a velvet cushion; 6=a cloaked someone, who gets up and goes without once looking round).",
      { rule: "carousing.coach" },
    ),
    worded(
      19,
      19,
      [
        "{hero} {wakes|wake} under an unfamiliar ceiling, and not alone. The bed's owner is ",
        "That is not {hero}'s wallpaper, and that is not {hero}'s foot. Its owner is ",
        "{hero} {lies|lie} very still, counting the people breathing, and {gets|get} one too many. The other is ",
        "Somebody has taken all the blankets from {hero}, and has every right to, since they live here. By daylight they are ",
      ],
      "(1d6: 1=best seen by candlelight; 2-3=ordinary enough; 4-5=rather handsome; 6=breathtaking), and (1d6: 1=reaching for the poker; 2-3=unable to look up; 4-5=offering eggs; 6=already talking about a spring wedding).",
      { rule: "carousing.bedfellow" },
    ),
    worded(
      20,
      null,
      [
        "{hero} {wakes|wake} in the right bed, barely the worse, recalling songs, a kiss, and a scuffle that probably counts as a win. One more thing: ",
        "{hero} got home, got upstairs and got into bed, all at the first attempt, after the best night in years. It is only that ",
        "It was a glorious night, and {hero} {remembers|remember} very nearly all of it. The part that is missing may explain why ",
        "{hero} {comes|come} to between clean sheets, hoarse from singing and at peace with the world, until it emerges that ",
        "There is hardly any headache, and {hero} {suspects|suspect} a trick. Sure enough, ",
      ],
      "(1d8: 1=there is a piglet, and a receipt; 2=one eye will not open; 3=the boots did not come home; 4=that is not a bruise, it is a tattoo; 5-7=everything aches; 8=there is a keepsake on the pillow, from who knows whom).",
      { rule: "carousing.tattoo" },
    ),
  ],
};
