// Work that is not saved yet. Each edit is kept in the browser at once, and every tab shows the same draft.
import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { view } from "../../session.ts";

export type Kept<Content> = Content & { readonly campaign: string; readonly key: string };

export interface DraftStore<Content> {
  /** Those of every campaign. */
  readonly all: ReadonlySignal<readonly Kept<Content>[]>;
  at(key: string): Kept<Content> | undefined;
  /** With no content, the draft is dropped. */
  keep(key: string, content?: Content, campaign?: string): void;
  /** What to say if the browser refused to keep it, so that it lasts only as long as this page. */
  warnings(key: string): readonly string[];
}

const UNKEPT = "This browser will not keep the draft. Save it before you close the page.";

/** What is stored under this `kind` is passed over unless it `isSound`. */
export function draftStore<Content extends object>(
  kind: string,
  isSound: (stored: Content) => boolean,
): DraftStore<Content> {
  const prefix = `smallhours.${kind}.`;
  const placeOf = (campaign: string, key: string): string => prefix + JSON.stringify([campaign, key]);

  function read(place: string): Kept<Content>[] {
    try {
      const draft = JSON.parse(localStorage.getItem(place) ?? "");
      return placeOf(draft.campaign, draft.key) === place && isSound(draft) ? [draft] : [];
    } catch {
      return [];
    }
  }

  function stored(): Kept<Content>[] {
    try {
      return Object.keys(localStorage)
        .filter((place) => place.startsWith(prefix))
        .sort()
        .flatMap(read);
    } catch {
      // The browser has been told to keep nothing.
      return [];
    }
  }

  const all = signal<readonly Kept<Content>[]>(stored());
  const unkept = signal<readonly string[]>([]);

  function hold(place: string, draft: readonly Kept<Content>[]): void {
    all.value = [...all.value.filter(({ campaign, key }) => placeOf(campaign, key) !== place), ...draft];
  }

  addEventListener("storage", ({ key: place }) => {
    if (place?.startsWith(prefix) && !unkept.value.includes(place)) hold(place, read(place));
  });

  effect(() => {
    if (unkept.value.length === 0) return;
    const holdOn = (leaving: Event): void => leaving.preventDefault();
    addEventListener("beforeunload", holdOn);
    return () => removeEventListener("beforeunload", holdOn);
  });

  return {
    all,
    at: (key) => all.value.find((draft) => draft.campaign === view.value.name && draft.key === key),
    warnings: (key) => (unkept.value.includes(placeOf(view.value.name, key)) ? [UNKEPT] : []),
    keep(key, content, campaign = view.value.name) {
      const place = placeOf(campaign, key);
      const draft = content && { ...content, campaign, key };
      hold(place, draft ? [draft] : []);
      const others = unkept.value.filter((each) => each !== place);
      try {
        if (draft) localStorage.setItem(place, JSON.stringify(draft));
        else localStorage.removeItem(place);
        if (others.length < unkept.value.length) unkept.value = others;
      } catch {
        unkept.value = draft ? [...others, place] : others;
      }
    },
  };
}
