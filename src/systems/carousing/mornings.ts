import type { Table } from "../../system.ts";
import { CREDIT } from "./events.ts";

const DYES = "1=red; 2=yellow; 3=green; 4=blue; 5=black; 6=orange";

export const MORNINGS: Table = {
  id: "carousing-morning",
  name: "The Morning After",
  dice: "1d20",
  credit: CREDIT,
  rows: [
    {
      min: 1,
      max: 1,
      text: "{hero} {wakes|wake} in a cell, accused of (1d6: 1=murder; 2-3=forging the coinage; 4-5=running contraband; 6=treason). It is all a dreadful mix-up, and will be slow and costly to unmix. The constable (1d6: 1-2=has already picked out the rope; 3-4=was meant to have the day off; 5-6=has seen worse, and brings tea).",
      effects: [
        { kind: "todo", text: "Play out how {hero} can be cleared of the charge. It should take time and money." },
      ],
    },
    {
      min: 2,
      max: 2,
      text: "There was a romance, and then there was a dare. {hero} {wakes|wake} on the cold floor of a temple, wearing roughly one sock. Footsteps are coming up the aisle.",
    },
    {
      min: 3,
      max: 3,
      text: "{hero} {wakes|wake} in the town lock-up with empty pockets, held for disturbing the peace. Bail is 10 gp.",
      rule: "carousing.lock-up",
    },
    {
      min: 4,
      max: 4,
      text: "{hero} {wakes|wake} freckled with blood, in a forest (1d4: 1=a mile; 2=two miles; 3=three miles; 4=four miles) past the last clear memory. Close by lie a pointed stick and one of his lordship's deer, and the two are plainly connected.",
      effects: [{ kind: "todo", text: "Decide whether the lord's foresters learn that {hero} killed the deer." }],
    },
    {
      min: 5,
      max: 5,
      text: "{hero} {wakes|wake} in the alley where the alchemist puts out the failures. The slop bucket is empty, and has been licked. [[Minor Wild Magic]] [[Minor Wild Magic]] [[Minor Wild Magic]]",
    },
    {
      min: 6,
      max: 6,
      text: "Love and a wager have left {hero} in an alley without a stitch. By the mercy of the gods, somebody has hung out washing, which (1d6: 1=is the wrong size and cut for another sex; 2-3=fits well, but was cut for another sex; 4-5=is the right sort of thing in quite the wrong size; 6=fits as if tailored).",
    },
    {
      min: 7,
      max: 7,
      text: "{hero} {wakes|wake} somewhere snug, dark and smelling of pine. It is {a coffin|coffins}. The two priests, who had just found their place in the funeral service, take the groaning very badly.",
    },
    {
      min: 8,
      max: 8,
      text: "{hero} {wakes|wake} in a strange barn, (1d4: 1=a mile; 2=two miles; 3=three miles; 4=four miles) out of town. Tucked under one arm, and in no hurry to leave, is (1d6: 1-2=somebody's dog; 3-4=a hen; 5=a duck; 6=a piglet).",
    },
    {
      min: 9,
      max: 9,
      text: "{hero} {wakes|wake} in bed, and for one sweet minute all seems well. Then comes a letter, underlined in places, about what was done last night to the (1d8: 1=butchers' stalls; 2=cobbler's; 3=tannery; 4=bakehouse; 5=inn; 6=potter's; 7=saddler's; 8=forge).",
      effects: [{ kind: "todo", text: "Set the bill for the damage that {hero} did on a dare." }],
    },
    {
      min: 10,
      max: 10,
      text: `{hero} {wakes|wake} among the vats at the dyer's, having evidently won a bet. Each arm is dyed to the shoulder: (1d8: ${DYES}; 7=a purple reserved for royalty; 8=the left (1d6: ${DYES}) and the right (1d6: ${DYES})).`,
    },
    {
      min: 11,
      max: 11,
      text: "{hero} {wakes|wake} under a tavern table, with a playing card stuck to one cheek. There is only one way to learn how the game went.",
      rule: "carousing.gamble",
    },
    {
      min: 12,
      max: 12,
      text: "{hero} {wakes|wake} on lovely soft straw, with a fine view. It is a roof. Last night it seemed vital to get above the flood, which has not come.",
    },
    {
      min: 13,
      max: 13,
      text: "{hero} {wakes|wake} beneath a sheet of canvas, to the rumble of wheels and the sight of the town gate getting smaller. The rest of the load is (1d6: 1=dung; 2-3=bound for the knacker's; 4-5=live pigs; 6=fresh straw, thank goodness).",
    },
    {
      min: 14,
      max: 14,
      text: "{hero} very nearly made it into bed, and {wakes|wake} beside it. Memory returns in pieces, as supper did: down the shirt front first, and then (1d6: 1=over the barmaid; 2=over a dear friend; 3=across the taproom; 4-5=along the street; 6=more or less into the privy).",
    },
    {
      min: 15,
      max: 15,
      text: "{hero} {wakes|wake} on the bedroom floor, in a shirt that will have to be burned. The bed was given up to (1d6: 1=a dog; 2=a duck; 3=a beloved weapon; 4=a bolster wearing a helmet and boots; 5=a keg; 6=a small saint, borrowed from the temple), now tucked in up to the chin.",
    },
    {
      min: 16,
      max: 16,
      text: "There was dancing, and {hero} may be engaged. Morning finds {hero} on the rug, while the pillow has gone to (1d6: 1=a pair of filthy boots; 2=a piglet; 3=an oil painting of somebody important; 4=a raccoon; 5=a wine jug; 6=a melon-headed decoy in a frock, left there to fool assassins).",
    },
    {
      min: 17,
      max: 17,
      text: "{hero} {wakes|wake} in the inn's stable, with a horse looking on and a dim sense of having been charming. A quick count shows (1d6: 1=no boots; 2=one boot; 3=no belt; 4=no waistcoat; 5=no shirt; 6=every garment present, folded into a tidy pillow).",
    },
    {
      min: 18,
      max: 18,
      text: "{hero} {wakes|wake} on fine upholstery, in some merchant's parked coach, arms wrapped tenderly round (1d6: 1=a cat; 2=a stranger's boot; 3=a helmet; 4=a melon; 5=a velvet cushion; 6=a cloaked someone, who gets up and goes without once looking round).",
    },
    {
      min: 19,
      max: 19,
      text: "{hero} {wakes|wake} under an unfamiliar ceiling, and not alone. The bed's owner is (1d6: 1=best seen by candlelight; 2-3=ordinary enough; 4-5=rather handsome; 6=breathtaking), and (1d6: 1=reaching for the poker; 2-3=unable to look up; 4-5=offering eggs; 6=already talking about a spring wedding).",
      rule: "carousing.bedfellow",
    },
    {
      min: 20,
      max: null,
      text: "{hero} {wakes|wake} in the right bed, barely the worse, recalling songs, a kiss, and a scuffle that probably counts as a win. One more thing: (1d8: 1=there is a piglet, and a receipt; 2=one eye will not open; 3=the boots did not come home; 4=that is not a bruise, it is a tattoo; 5-7=everything aches; 8=there is a keepsake on the pillow, from who knows whom).",
      rule: "carousing.tattoo",
    },
  ],
};

export const DISORDERS: Table = {
  id: "carousing-disorder",
  name: "Disturbing the Peace",
  dice: "1d6",
  credit: CREDIT,
  rows: [
    {
      min: 1,
      max: 1,
      text: "The charge sheet says that {hero} bathed in the horse trough, and asked passers-by for the soap.",
    },
    {
      min: 2,
      max: 3,
      text: "The charge sheet says that {hero} played dragons inside a merchant's coach, with brandy and a candle.",
    },
    {
      min: 4,
      max: 5,
      text: "The charge sheet says that {hero} tried to leave the market with a melon, claiming to be expecting it.",
    },
    {
      min: 6,
      max: 6,
      text: "The charge sheet says that {hero} tried to walk a nobleman's portrait home, because he looked lonely.",
    },
  ],
};
