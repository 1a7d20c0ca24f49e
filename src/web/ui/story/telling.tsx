import { type Signal, signal } from "@preact/signals";
import { FastForward } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Line } from "../../../kernel/index.ts";
import { isWaking, tellTheRest, toldSoFar } from "../../waking.ts";
import { Button } from "../controls.tsx";
import { CopyResult } from "../copy-button.tsx";
import { dialog } from "../dialog.tsx";
import { Lines } from "./lines.tsx";

export const beingTold: Signal<readonly Line[]> = signal([]);

/** By way of the top, so that a board which one long result pushed away comes back with the next short one. */
function bringIntoSight(card: HTMLElement | null): void {
  if (!card) return;
  scrollTo(0, 0);
  card.scrollIntoView({ block: "nearest" });
  if (isWaking.peek()) card.lastElementChild?.scrollIntoView({ block: "nearest" });
}

/** The lines to read aloud now. New ones are brought into sight, unless somebody is typing. */
export function Telling({ lines: all }: { lines: readonly Line[] }): VNode | null {
  const lines = toldSoFar(all);
  const element = useRef<HTMLElement>(null);
  const spoken = lines.flatMap(({ tone = "story", text }) => (tone === "story" ? text : [])).join();
  const heard = useRef(spoken);
  useLayoutEffect(() => {
    const busy = dialog.peek() || document.activeElement instanceof HTMLInputElement;
    // After the frame, when the dock has its new height.
    if (spoken !== heard.current && !busy)
      requestAnimationFrame(() => setTimeout(() => bringIntoSight(element.current)));
    heard.current = spoken;
    beingTold.value = lines;
    return () => {
      beingTold.value = [];
    };
  }, [lines.map(({ text }) => text).join()]);
  if (lines.length === 0) return null;
  return (
    <section ref={element} class="card copyable" aria-label="Just now">
      <Lines lines={lines} fresh />
      {lines.length < all.length ? (
        <Button kind="quiet" icon={FastForward} onClick={tellTheRest}>
          Show the rest
        </Button>
      ) : (
        <CopyResult lines={lines} />
      )}
    </section>
  );
}
