// The library. It runs in Node and in browsers; storage and the writing of systems have entry points of their own.
export {
  type ActOptions,
  type Backup,
  type Commit,
  memoryShelf,
  type Outcome,
  type QuestionView,
  type Shelf,
  type Store,
  type StoryEntry,
  type SystemGuide,
  Unconfirmed,
  type View,
} from "./campaign/index.ts";
export { type Random, Refusal, type RefusalCode, type Rolled, rollDice, seededRandom } from "./dice/index.ts";
export type { EffectOffer } from "./formats/index.ts";
export type { Action, Game, Line, Odds, PastimeStep, System } from "./kernel/index.ts";
export {
  type Campaign,
  type CampaignWith,
  type CreateOptions,
  createCampaign,
  type OpenOptions,
  openCampaign,
  restoreCampaign,
} from "./library/campaign.ts";
export type { CommandInput, CommandName, CommandResult, OddsInput, OddsName, OddsResult } from "./library/names.ts";
export type { AnswerOptions, Viewpoint, ViewpointWith } from "./library/viewpoint.ts";
export type { ImportOptions, ImportPreview, Recap, TableSummary, TableView } from "./requests/index.ts";
export type { Character, Pastime } from "./rules/index.ts";
