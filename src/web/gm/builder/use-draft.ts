// One pastime as it is being edited: what is saved, the draft over it, and the edits that can be taken back.
import { useRef } from "preact/hooks";
import { sameJson } from "../../../kernel/index.ts";
import type { Pastime, Path } from "../../../rules/index.ts";
import { drafts, type PastimeDraft, revisionOf } from "./drafts.ts";

type Content = Pick<PastimeDraft, "pastime" | "text" | "textAhead">;

export interface Drafting extends Content {
  readonly key: string;
  readonly saved: Pastime | undefined;
  /** Whether there is anything to save. */
  readonly changed: boolean;
  /** The saved pastime is no longer the one that the draft began from. */
  readonly overtaken: boolean;
  /** Keys that are typed one after another at the same `place` are one edit. */
  edit(change: (now: Content) => Content, place?: Path): void;
  /** As it is by now, for what was drawn earlier. */
  now(): Content;
  readonly takeBack: (() => void) | undefined;
}

const MOST_EDITS = 200;

/** There must be a draft at this key, or something saved. */
export function useDraft(key: string, saved: Pastime | undefined): Drafting {
  const past = useRef<{ readonly before: Content; readonly place: string | undefined }[]>([]).current;
  // A blank may hold on to `edit` for longer than what is saved stays the same.
  const latest = useRef(saved);
  latest.current = saved;
  const current = (): Content => drafts.at(key) ?? { pastime: latest.current as Pastime };
  const keep = ({ pastime, text, textAhead }: Content): void => {
    const base = drafts.at(key)?.base ?? (latest.current && revisionOf(latest.current));
    drafts.keep(
      key,
      sameJson(pastime, latest.current) && text === undefined ? undefined : { pastime, text, textAhead, base },
    );
  };
  const draft = drafts.at(key);
  return {
    ...current(),
    key,
    saved,
    now: current,
    changed: !!draft,
    overtaken: !!draft && !!saved && draft.base !== revisionOf(saved),
    edit(change, path) {
      const [before, place] = [current(), path?.join()];
      if (!place || past.at(-1)?.place !== place) past.push({ before, place });
      if (past.length > MOST_EDITS) past.shift();
      keep(change(before));
    },
    takeBack: past.length > 0 ? () => keep(past.pop()?.before ?? current()) : undefined,
  };
}
