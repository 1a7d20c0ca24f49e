// Pastimes that are not saved yet.
import { checksumOf } from "../../../kernel/index.ts";
import type { Pastime } from "../../../rules/index.ts";
import { type DraftStore, draftStore, type Kept } from "../keeping/draft-store.ts";

interface Content {
  /** The revision of the saved pastime that it began from. */
  readonly base?: string;
  readonly pastime: Pastime;
  /** The text form as it was last typed, until the sentences are changed. */
  readonly text?: string;
  /** `text` cannot be drawn as sentences, so `pastime` is from before it. */
  readonly textAhead?: boolean;
}

/** Its key is the id of the pastime that it changes or, for a new one, `+` and a number. Its address ends with that. */
export type PastimeDraft = Kept<Content>;

export const drafts: DraftStore<Content> = draftStore("draft", ({ pastime }) => Array.isArray(pastime.steps));

export function isNew(key: string): boolean {
  return key.startsWith("+");
}

export function addressOf(key: string): string {
  return `#build/${key}`;
}

/** Keeps it as a new draft, and opens that. */
export function startDraft(draft: Pick<PastimeDraft, "pastime" | "text" | "textAhead">): void {
  let number = 1;
  while (drafts.at(`+${number}`)) number++;
  drafts.keep(`+${number}`, { ...draft, base: undefined });
  location.assign(addressOf(`+${number}`));
}

export function revisionOf(pastime: Pastime): string {
  return checksumOf([JSON.stringify(pastime)]);
}
