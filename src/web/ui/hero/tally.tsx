import type { VNode } from "preact";
import type { Character } from "../../../rules/index.ts";
import type { DeathSaves } from "../../../systems/party/dying.ts";
import { Marks } from "../marks.tsx";

const DECIDES = 3;

/** A dying hero's death saves so far. For anyone else it is nothing. */
export function Tally({ hero: { deathSaves } }: { hero: Character & { deathSaves?: DeathSaves } }): VNode | null {
  if (!deathSaves) return null;
  return (
    <span class="death-saves">
      <span>
        <span aria-hidden="true">Successes</span>
        <Marks count={deathSaves.successes} of={DECIDES} what="successes" />
      </span>
      <span>
        <span aria-hidden="true">Failures</span>
        <Marks count={deathSaves.failures} of={DECIDES} what="failures" bad />
      </span>
    </span>
  );
}
