import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Scene } from "../../../campaign/index.ts";
import { view } from "../../session.ts";
import { linesOf, scenesOf } from "../../story.ts";
import { CopyResult } from "../copy-button.tsx";
import { dialog } from "../dialog.tsx";
import { Lines } from "./lines.tsx";
import { afterLayout, floorOfSight } from "./sight.ts";

/** By way of the top, so that a board which one long result pushed away comes back with the next short one. */
function bringIntoSight(card: HTMLElement | null, whole: boolean): void {
  const news = whole ? card : card?.querySelector(".fresh");
  if (!news || (scrollY === 0 && news.getBoundingClientRect().bottom <= floorOfSight())) return;
  scrollTo(0, 0);
  news.scrollIntoView({ block: "nearest" });
}

function freshLinesIn(card: HTMLElement | null): Element[] {
  return [...(card?.querySelectorAll(".fresh > .line") ?? [])];
}

/** A scene grows with each answer. As much of the new part as fits is shown, from the line that it goes on from. */
function follow(card: HTMLElement | null, from: number): void {
  const lines = freshLinesIn(card);
  for (const line of [lines.at(-1), lines[from]]) line?.scrollIntoView({ block: "nearest" });
}

interface TellingProps {
  /** By default, those being told just now. */
  readonly scenes?: readonly Scene[];
  /** Stands above them, in place of the button that copies them. */
  readonly children?: ComponentChildren;
}

/** The scenes to read aloud. What is new in them is brought into sight, unless somebody is typing. */
export function Telling({ scenes = scenesOf(), children }: TellingProps): VNode | null {
  const lines = linesOf(scenes);
  const first = scenes.findIndex(({ id }) => view.value.now.includes(id));
  const read = linesOf(scenes.slice(0, Math.max(0, first)));
  const fresh = lines.slice(read.length);
  const element = useRef<HTMLElement>(null);
  const spoken = fresh.flatMap(({ id, tone = "story" }) => (tone === "story" ? id : [])).join();
  const heard = useRef(read.length > 0 ? "" : spoken);
  const shown = useRef({ first: fresh[0]?.id, told: fresh.length, drawn: 0 });
  useLayoutEffect(() => {
    const before = shown.current;
    shown.current = { first: fresh[0]?.id, told: fresh.length, drawn: freshLinesIn(element.current).length };
    const grew = before.first === fresh[0]?.id && before.told < fresh.length;
    const busy = dialog.peek() || document.activeElement?.matches("input:not(.dock *)");
    const isNews = spoken !== heard.current;
    heard.current = spoken;
    if (busy) return;
    if (grew) afterLayout(() => follow(element.current, before.drawn - 1));
    else if (isNews) afterLayout(() => bringIntoSight(element.current, read.length === 0));
  }, [spoken, fresh[0]?.id, fresh.length]);
  if (lines.length === 0 && !children) return null;
  return (
    <section ref={element} class={children ? "card" : "card copyable"} aria-label="Just now">
      {children}
      {read.length > 0 && <Lines lines={read} />}
      <Lines lines={fresh} fresh />
      {!children && <CopyResult lines={lines} />}
    </section>
  );
}
