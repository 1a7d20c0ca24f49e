export type { StepTerms } from "./drafts.ts";
export { type ImportOptions, type ImportPreview, importCommand } from "./importing.ts";
export { type Recap, recapOf, USUAL_EVENINGS } from "./recap.ts";
export * from "./respond.ts";
export type { TableSummary, TableView } from "./table-views.ts";
export type { TonightsHook } from "./tonights-hooks.ts";
export type { DebtView, LooseEndView, TavernView, TownCard, TownView } from "./town-view.ts";
