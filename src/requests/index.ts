export { type Recap, recapOf, USUAL_EVENINGS } from "./recap.ts";
export * from "./respond.ts";
export type { ImportOptions, ImportPreview, TableSummary, TableView } from "./table-views.ts";
