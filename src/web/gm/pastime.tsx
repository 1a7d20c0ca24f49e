// What the pages of the pastimes have in common: a setting out, and an ending with each hero's changes.
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { StoryEntry } from "../../campaign/index.ts";
import { panelOf } from "../pastimes/panels.tsx";
import { useGuide, view } from "../session.ts";
import { useChapter } from "../story.ts";
import { Dock } from "../ui/acting/dock.tsx";
import { Button, Card, Fold } from "../ui/controls.tsx";
import { useFromTheTop } from "../ui/from-the-top.ts";
import { Changes } from "../ui/hero/changes.tsx";
import { Entries } from "../ui/story/entries.tsx";
import { Telling } from "../ui/story/telling.tsx";
import { isWaking } from "../waking.ts";
import { Todos } from "./notes-page.tsx";

export interface Pastime {
  readonly chapter: readonly StoryEntry[];
  /** Whether one of its commands is waiting for an answer. */
  readonly asking: boolean;
  /** Whether it has just ended, and its ending has not been put away. */
  readonly ended: boolean;
  putAway(): void;
}

export function usePastime(system: string): Pastime {
  const chapter = useChapter(system);
  const { waiting, story } = view.value;
  const last = chapter.at(-1);
  const away = useSignal<StoryEntry["number"]>();
  // Corrections and notes may follow an ending. Once the clock has moved or anything else is played, it is history.
  const since = story.filter(({ number }) => number > (last?.number ?? 0));
  const current =
    since.length < story.length && since.every((entry) => entry.system === "party" && entry.at === view.value.clock);
  const asking = waiting.some((question) => question.system === system);
  const ended = current && away.value !== last?.number;
  useFromTheTop(asking || panelOf(system) ? "under way" : ended);
  return {
    chapter,
    asking,
    ended,
    putAway() {
      away.value = last?.number;
    },
  };
}

export function Earlier({ entries }: { entries: readonly StoryEntry[] }): VNode | null {
  if (entries.length === 0) return null;
  return (
    <Card title="Earlier">
      <Entries entries={entries} />
    </Card>
  );
}

interface EndingProps {
  readonly pastime: Pastime;
  /** The button that leads to setting out again. */
  readonly again: string;
  /** The lines to read, where they are not all of the last entry's. */
  readonly lines?: StoryEntry["lines"];
  readonly children?: VNode;
}

export function Ending({ pastime: { chapter, putAway }, again, lines, children }: EndingProps): VNode {
  return (
    <>
      <Telling lines={lines ?? chapter.at(-1)?.lines ?? []} />
      <Changes entries={chapter} />
      {!!view.value.gm?.todos.length && !isWaking.value && <Todos />}
      {children}
      <Dock>
        <a class="button primary" href="#table">
          Back to the table
        </a>
        <Button onClick={putAway}>{again}</Button>
      </Dock>
    </>
  );
}

export function HowItPlays({ systems }: { systems: readonly string[] }): VNode {
  const guides = useGuide().filter(({ id }) => systems.includes(id));
  return (
    <Fold summary="How it plays">
      {guides
        .flatMap(({ about }) => about.split("\n\n"))
        .map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
      {guides.map(
        ({ credit }) =>
          credit && (
            <p key={credit} class="soft">
              After {credit}.
            </p>
          ),
      )}
    </Fold>
  );
}
