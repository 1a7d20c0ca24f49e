// Pastimes that are not saved yet. Each edit is kept in the browser at once, and every tab shows the same draft.
import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { checksumOf } from "../../../kernel/index.ts";
import type { Pastime } from "../../../rules/index.ts";
import { view } from "../../session.ts";

export interface Draft {
  readonly campaign: string;
  /** The id of the pastime that it changes or, for a new one, `+` and a number. Its address ends with this. */
  readonly key: string;
  /** The revision of the saved pastime that it began from. */
  readonly base?: string;
  readonly pastime: Pastime;
  /** The text form as it was last typed, until the sentences are changed. */
  readonly text?: string;
  /** `text` cannot be drawn as sentences, so `pastime` is from before it. */
  readonly textAhead?: boolean;
}

const PREFIX = "smallhours.draft.";
const placeOf = (campaign: string, key: string): string => PREFIX + JSON.stringify([campaign, key]);

function read(place: string): Draft[] {
  try {
    const draft = JSON.parse(localStorage.getItem(place) ?? "");
    return placeOf(draft.campaign, draft.key) === place && Array.isArray(draft.pastime.steps) ? [draft] : [];
  } catch {
    return [];
  }
}

function stored(): Draft[] {
  try {
    return Object.keys(localStorage)
      .filter((place) => place.startsWith(PREFIX))
      .sort()
      .flatMap(read);
  } catch {
    // The browser has been told to keep nothing.
    return [];
  }
}

const drafts = signal<readonly Draft[]>(stored());
const unkept = signal<readonly string[]>([]);
export const allDrafts: ReadonlySignal<readonly Draft[]> = drafts;

function hold(place: string, draft: readonly Draft[]): void {
  drafts.value = [...drafts.value.filter(({ campaign, key }) => placeOf(campaign, key) !== place), ...draft];
}

addEventListener("storage", ({ key: place }) => {
  if (place?.startsWith(PREFIX) && !unkept.value.includes(place)) hold(place, read(place));
});

effect(() => {
  if (unkept.value.length === 0) return;
  const holdOn = (leaving: Event): void => leaving.preventDefault();
  addEventListener("beforeunload", holdOn);
  return () => removeEventListener("beforeunload", holdOn);
});

export function draftAt(key: string): Draft | undefined {
  return drafts.value.find((draft) => draft.campaign === view.value.name && draft.key === key);
}

/** Whether the browser refused to keep it, so that it lasts only as long as this page. */
export function isUnkept(key: string): boolean {
  return unkept.value.includes(placeOf(view.value.name, key));
}

/** With no draft, it is dropped. */
export function keepDraft(key: string, draft?: Omit<Draft, "campaign" | "key">, campaign = view.value.name): void {
  const place = placeOf(campaign, key);
  const whole = draft && { ...draft, campaign, key };
  hold(place, whole ? [whole] : []);
  const others = unkept.value.filter((each) => each !== place);
  try {
    if (whole) localStorage.setItem(place, JSON.stringify(whole));
    else localStorage.removeItem(place);
    if (others.length < unkept.value.length) unkept.value = others;
  } catch {
    unkept.value = whole ? [...others, place] : others;
  }
}

export function isNew(key: string): boolean {
  return key.startsWith("+");
}

export function addressOf(key: string): string {
  return `#build/${key}`;
}

/** Keeps it as a new draft, and opens that. */
export function startDraft(draft: Pick<Draft, "pastime" | "text" | "textAhead">): void {
  let number = 1;
  while (draftAt(`+${number}`)) number++;
  keepDraft(`+${number}`, { ...draft, base: undefined });
  location.assign(addressOf(`+${number}`));
}

export function revisionOf(pastime: Pastime): string {
  return checksumOf([JSON.stringify(pastime)]);
}
