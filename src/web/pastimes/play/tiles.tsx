// The pastimes that are documents, as small tiles in groups.
import "./tiles.css";
import type { ComponentChildren, VNode } from "preact";
import type { PastimeView } from "../../../systems/pastimes/listing.ts";
import { Picture, pictureNamed } from "../../ui/pictures.tsx";

const GROUPS: Readonly<Record<PastimeView["time"], string>> = {
  none: "Here and now",
  night: "For a night",
  days: "For days",
};

/** What a tile holds, whether it is a link or a button. `children` stand in for its tagline. */
export function TileFace({ pastime, children }: { pastime: PastimeView; children?: ComponentChildren }): VNode {
  return (
    <>
      <Picture name={pictureNamed(pastime.picture)} />
      <strong>{pastime.name}</strong>
      {children || <small>{pastime.tagline}</small>}
    </>
  );
}

interface GroupsProps {
  readonly pastimes: readonly PastimeView[];
  tile(pastime: PastimeView): VNode;
}

/** By how long they take. */
export function TileGroups({ pastimes, tile }: GroupsProps): VNode {
  return (
    <>
      {Object.entries(GROUPS).map(([time, title]) => {
        const own = pastimes.filter((pastime) => pastime.time === time);
        if (own.length === 0) return null;
        return (
          <section key={time} class="stack tight" aria-label={title}>
            <p class="eyebrow">{title}</p>
            <div class="tiles">{own.map(tile)}</div>
          </section>
        );
      })}
    </>
  );
}
