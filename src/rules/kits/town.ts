// The town's records, for commands that list or correct them. A rule that only tells a scene wants `TownScene`.

export { TIE_KINDS } from "../../kernel/index.ts";
export { bringDue, bringWaitingDue, looseEndComesDue, resumeObligations } from "../steps/coming-due.ts";
export { backstoryOf, cardsOf, type PersonCard, peoplePage } from "../town/cards.ts";
export {
  COLLECTING,
  creditorOf,
  DEBTS,
  type Debt,
  debtFallsDue,
  debtsOf,
  owe,
  releaseCreditor,
  settleDebt,
  tieCreditor,
  timeDebt,
} from "../town/debts.ts";
export { dropLooseEnd, LOOSE_ENDS, leaveLooseEnd, sceneOf, timeLooseEnd, whenDue } from "../town/loose-ends.ts";
export {
  ENCOUNTERS,
  isKnown,
  latestOf,
  makeKnown,
  PEOPLE,
  type Person,
  personNamed,
  recordEncounter,
  setTie,
  TIES,
} from "../town/people.ts";
export {
  enterTown,
  findTown,
  hereSlot,
  MOST_REPUTATION,
  onTheRoad,
  placeNow,
  ROAD,
  reputationOf,
  setReputation,
  TOWN_SIZES,
  TOWNS,
  type Town,
  townNow,
} from "../town/places.ts";
export { dealIdea, SUGGESTIONS, withdrawSuggestions } from "../town/suggestions.ts";
export { foundTavern, furnishTown, goOut, TAVERNS, type Tavern, tavernsIn } from "../town/taverns.ts";
export { PRONOUNS } from "../town/traits.ts";
