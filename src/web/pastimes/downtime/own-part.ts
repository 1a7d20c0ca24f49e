import type { Scene } from "../../../campaign/index.ts";
import type { HeroId } from "../../../kernel/index.ts";

/**
 * What these scenes of a downtime tell of some heroes: all that stands under their headings, and their own lines
 * elsewhere, such as what they paid. Gives nothing if that is only bookkeeping.
 */
export function ownPart(scenes: readonly Scene[], heroes: readonly HeroId[]): Scene[] | undefined {
  const isOwn = ({ hero }: { hero?: HeroId }): boolean => !!hero && heroes.includes(hero);
  const own = scenes.flatMap((scene) => {
    const heading = scene.lines.findIndex((line) => line.tone === "heading" && isOwn(line));
    const lines = scene.lines.filter((line, index) => isOwn(line) || (heading >= 0 && index > heading));
    return lines.length > 0 ? { ...scene, lines } : [];
  });
  return own.some(({ lines }) => lines.some(({ tone }) => tone !== "note")) ? own : undefined;
}
