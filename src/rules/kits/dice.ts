// Dice notation, for commands that read it or boost it.
export { BOOST_METHODS, boost, boundsOf, DICE_LIMITS, parseDice, standardDice } from "../../dice/index.ts";
export { isDice } from "../../kernel/index.ts";
