// The town's records, for commands that list or correct them. A rule that only tells a scene wants `TownScene`.
export { bringDue, bringWaitingDue, looseEndComesDue, resumeObligations } from "../steps/coming-due.ts";
export { backstoryOf, cardsOf, type PersonCard, peoplePage } from "./cards.ts";
export {
  COLLECTING,
  creditorOf,
  DEBTS,
  type Debt,
  debtFallsDue,
  debtsOf,
  releaseCreditor,
  settleDebt,
  tieCreditor,
  timeDebt,
} from "./debts.ts";
export { dropLooseEnd, LOOSE_ENDS, leaveLooseEnd, sceneOf, timeLooseEnd, whenDue } from "./loose-ends.ts";
export {
  ENCOUNTERS,
  isKnown,
  isMet,
  latestOf,
  makeKnown,
  PEOPLE,
  type Person,
  personNamed,
  recordEncounter,
  setTie,
  TIES,
} from "./people.ts";
export {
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
} from "./places.ts";
export { dealIdea, SUGGESTIONS, withdrawSuggestions } from "./suggestions.ts";
export { foundTavern, furnishTown, goOut, TAVERNS, type Tavern, tavernsIn } from "./taverns.ts";
export { PRONOUNS } from "./traits.ts";
