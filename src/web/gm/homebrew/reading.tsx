// What the Import page and the builder both show of something that was pasted.
import type { VNode } from "preact";
import { DOUBTS, type ReadAs, type Reading, waysOf } from "../../../formats/readings.ts";
import type { PastimeRow } from "../../../rules/index.ts";
import { Chips } from "../../ui/controls.tsx";
import "./homebrew.css";

export const SAMPLE_PASTE = "d4 Where you wake\n1 In a stranger's loft\n2 In the stocks\n3-4 At home, somehow";

/** A row with several wordings shows its first. */
export function RowsRead({ rows }: { rows: readonly Pick<PastimeRow, "range" | "text">[] }): VNode {
  return (
    <dl class="rows-read">
      {rows.map(({ range, text }, index) => (
        <div key={index}>
          <dt>{range}</dt>
          <dd>{[text].flat()[0]}</dd>
        </div>
      ))}
    </dl>
  );
}

interface ReadingsProps {
  readonly readings: readonly Reading[];
  /** What the GM has settled so far. */
  readonly readAs: readonly ReadAs[];
  onChange(readAs: readonly ReadAs[]): unknown;
}

/** A switch for each thing that the text leaves open. */
export function ReadingSwitches({ readings, readAs, onChange }: ReadingsProps): VNode {
  return (
    <>
      {readings.map(({ doubt, as }) => {
        const ways = waysOf(doubt);
        const others = readAs.filter((way) => !ways.some(({ id }) => id === way));
        const pick = (way: string): unknown => onChange([...others, way as ReadAs]);
        return <Chips key={doubt} label={DOUBTS[doubt].label} options={ways} chosen={[as]} onPick={pick} />;
      })}
    </>
  );
}
