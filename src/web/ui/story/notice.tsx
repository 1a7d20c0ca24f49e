import { useSignal } from "@preact/signals";
import { CircleAlert, X } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { ToldLine } from "../../../campaign/index.ts";
import { notice, pageState } from "../../session.ts";
import { StandIn } from "../acting/dock.tsx";
import { Button } from "../controls.tsx";
import { Lines } from "./lines.tsx";
import { afterLayout, idsInSight } from "./sight.ts";

function dismiss(): void {
  notice.value = undefined;
}

/** Shows the lines that the page has not put in sight, for long enough to read them. */
function Result({ lines }: { lines: readonly ToldLine[] }): VNode | null {
  const missed = useSignal<{ readonly of: readonly ToldLine[]; readonly lines: readonly ToldLine[] }>();
  const held = useSignal(false);
  useEffect(
    () =>
      afterLayout(() => {
        const seen = idsInSight();
        const left = missed.value?.of === lines ? missed.value.lines : lines;
        missed.value = { of: lines, lines: left.filter(({ id }) => !seen.has(id)) };
        if (missed.value.lines.length === 0) dismiss();
      }),
    [lines, pageState.value.view],
  );
  useEffect(() => {
    const reading = lines.reduce((time, { text }) => time + 80 * text.length, 2500);
    const timer = held.value ? undefined : setTimeout(dismiss, reading);
    return () => clearTimeout(timer);
  }, [lines, held.value]);
  if (missed.value?.of !== lines) return null;
  return (
    <div class="notice result" role="status" onPointerDown={() => (held.value = true)}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long one scrolls, and a keyboard must reach it */}
      <div class="grow" tabIndex={0}>
        <Lines lines={missed.value.lines} />
      </div>
      <Button kind="quiet" icon={X} label="Dismiss" onClick={dismiss} />
    </div>
  );
}

/** A refusal stays until it is dealt with, or play moves on. */
export function Notice(): VNode | null {
  const shown = notice.value;
  const scene = pageState.value.view?.now[0];
  const before = useRef({ shown, scene });
  useLayoutEffect(() => {
    if (shown?.kind === "refusal" && shown === before.current.shown && scene !== before.current.scene) dismiss();
    before.current = { shown, scene };
  });
  if (shown?.kind !== "refusal") return shown ? <Result lines={shown.lines} /> : null;
  const { gm, waiting } = pageState.value.view ?? {};
  const inTheWay = gm && waiting?.find(({ id }) => id === shown.question);
  return (
    <div class="notice refusal" role="alert">
      <CircleAlert />
      <div class="grow stack tight">
        {shown.text}
        {inTheWay && <StandIn question={inTheWay} />}
      </div>
      <Button kind="quiet" icon={X} label="Dismiss" onClick={dismiss} />
    </div>
  );
}
