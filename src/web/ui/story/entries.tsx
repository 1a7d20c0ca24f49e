import type { VNode } from "preact";
import type { Scene } from "../../../campaign/index.ts";
import { view } from "../../session.ts";
import { fetchEarlier, hasEarlier, story } from "../../story.ts";
import { Button } from "../controls.tsx";
import { CopyResult } from "../copy-button.tsx";
import { Lines } from "./lines.tsx";

/** Scenes, the latest first. One that is not over has no time yet. */
export function Entries({ scenes }: { scenes: readonly (Scene & { readonly time?: string })[] }): VNode {
  const told = scenes.filter(({ lines }) => lines.length > 0).reverse();
  return (
    <ol class="ruled">
      {told.map(({ id, time, lines }, index) => (
        <li key={id} class="stack tight copyable">
          {time && time !== told[index - 1]?.time && <p class="eyebrow">{time}</p>}
          <Lines lines={lines} />
          <CopyResult lines={lines} />
        </li>
      ))}
    </ol>
  );
}

export function StorySoFar(): VNode {
  const scenes = [...story.value, ...view.value.unfinished];
  return (
    <div class="card">
      {scenes.length === 0 ? <p class="empty">Nothing has happened yet.</p> : <Entries scenes={scenes} />}
      {hasEarlier() && <Button onClick={fetchEarlier}>Earlier</Button>}
    </div>
  );
}
