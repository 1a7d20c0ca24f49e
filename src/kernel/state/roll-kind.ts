import type { Ability } from "./state.ts";

/** A d20 roll that a hero can make, with the tags by which modifiers find it. */
export interface RollKind {
  /** Also the name of the bonus that a sheet may hold for it. */
  readonly id: string;
  readonly label: string;
  readonly ability?: Ability;
  /** `check`, `dex-check`, `skill`, `stealth`; `save`, `con-save`; `attack`. */
  readonly tags: readonly string[];
}
