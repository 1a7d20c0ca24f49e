// Pastime documents: reading, playing and weighing them.
export { listsIn, playSample } from "../../kernel/index.ts";
export {
  asPastimeTable,
  choiceOdds,
  countersOf,
  describeTakes,
  PASTIME_LIMITS,
  pastimeOdds,
  readPastime,
  setCounter,
  sheetValuesOf,
  takeTurn,
  termsFor,
  viewAsks,
  whyCannotPay,
} from "../index.ts";
