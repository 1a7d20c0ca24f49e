import type { RowScene, TownScene } from "../../../system.ts";

/** What a row leaves behind in the town. `rolled` is what the dice in its words showed. */
export type Story = (scene: TownScene, rolled: RowScene["rolled"]) => unknown;

/** The words for a face of a die. A GM's rewording of the row may have another die, or none. */
export function byFace(face: number | undefined, words: string): string {
  const all = words.split("; ");
  return all[(face ?? 1) - 1] ?? (all[0] as string);
}
