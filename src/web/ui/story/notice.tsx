import { CircleAlert, X } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { notice, pageState } from "../../session.ts";
import { sceneNumber } from "../../story.ts";
import { Button } from "../controls.tsx";
import { Lines } from "./lines.tsx";
import { beingTold } from "./telling.tsx";

function dismiss(): void {
  notice.value = undefined;
}

/**
 * A refusal stays until it is dealt with, or play moves on.
 * A result stays long enough to read, unless the page is telling it already.
 */
export function Notice(): VNode | null {
  const shown = notice.value;
  const lines = shown?.kind === "result" ? shown.lines : [];
  const told = lines.some(
    ({ tone = "story", text }) => tone === "story" && beingTold.value.some((line) => line.text === text),
  );
  useEffect(() => {
    if (lines.length === 0) return;
    const timer = setTimeout(dismiss, told ? 0 : lines.reduce((time, { text }) => time + 80 * text.length, 2500));
    return () => clearTimeout(timer);
  }, [shown, told]);
  const scene = pageState.value.view && sceneNumber();
  const before = useRef({ shown, scene });
  useLayoutEffect(() => {
    if (shown?.kind === "refusal" && shown === before.current.shown && scene !== before.current.scene) dismiss();
    before.current = { shown, scene };
  });
  if (!shown || told) return null;
  return (
    <div class={`notice ${shown.kind}`} role={shown.kind === "refusal" ? "alert" : "status"}>
      {shown.kind === "refusal" && <CircleAlert />}
      <div class="grow">{shown.kind === "refusal" ? shown.text : <Lines lines={lines} />}</div>
      <Button kind="quiet" icon={X} label="Dismiss" onClick={dismiss} />
    </div>
  );
}
