import type { VNode } from "preact";
import type { StoryEntry } from "../../../campaign/index.ts";
import { fetchEarlier, hasEarlier, story } from "../../story.ts";
import { Button } from "../controls.tsx";
import { CopyResult } from "../copy-button.tsx";
import { Lines } from "./lines.tsx";

function Entry({ entry, dated }: { entry: StoryEntry; dated: boolean }): VNode {
  return (
    <li class="stack tight copyable">
      {dated && <p class="eyebrow">{entry.time}</p>}
      <Lines lines={entry.lines} />
      <CopyResult lines={entry.lines} />
    </li>
  );
}

/** Entries of the log, the latest first. */
export function Entries({ entries }: { entries: readonly StoryEntry[] }): VNode {
  const told = entries.filter(({ lines }) => lines.length > 0).reverse();
  return (
    <ol class="ruled">
      {told.map((entry, index) => (
        <Entry key={entry.number} entry={entry} dated={entry.at !== told[index - 1]?.at} />
      ))}
    </ol>
  );
}

export function StorySoFar(): VNode {
  return (
    <div class="card">
      {story.value.length === 0 ? <p class="empty">Nothing has happened yet.</p> : <Entries entries={story.value} />}
      {hasEarlier() && <Button onClick={fetchEarlier}>Earlier</Button>}
    </div>
  );
}
