// Pastime documents: reading, playing and weighing them.
export { playSample, stepsWithin } from "../../kernel/index.ts";
export {
  asPastimeTable,
  choiceOdds,
  countersOf,
  describeAnswer,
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
