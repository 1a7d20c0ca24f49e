import type { VNode } from "preact";
import type { Character } from "../../../rules/index.ts";
import { run } from "../../session.ts";
import { Chips, toggled } from "../controls.tsx";

/** The tags that the built-in rules look for. */
const CALLINGS = ["bard", "caster", "thief", "wrestler", "hireling"];

export function Callings({ hero: { id, tags } }: { hero: Character }): VNode {
  const pick = (tag: string): unknown => run("edit", { hero: id, tag: ["none", ...toggled(tags, tag)] });
  return (
    <Chips
      label="Some results ask who is a…"
      options={[...new Set([...CALLINGS, ...tags])].map((tag) => ({ id: tag, label: tag }))}
      chosen={tags}
      onPick={pick}
    />
  );
}
