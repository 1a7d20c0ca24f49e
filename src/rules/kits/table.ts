// Roll tables as data, for commands that check, edit or list them. A rule that only rolls one wants `rollTable`.
export {
  copyName,
  covers,
  parseRowText,
  problemsOf,
  relink,
  revisionOf,
  TABLE_LIMITS,
  tableOptions,
  tablesRolledBy,
  unusedName,
  withOpenEnds,
} from "../../kernel/index.ts";
export { describePath, describeRowEffect, rowStepProblems } from "../index.ts";
