import { useSignal } from "@preact/signals";
import { Hourglass } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Button } from "../controls.tsx";
import { Meter } from "../meter.tsx";

/** Real seconds, for a rule that gives the players only so long. */
export function Countdown({ seconds }: { seconds: number }): VNode {
  const ends = useSignal<number>();
  const left = useSignal(seconds);
  useEffect(() => {
    const end = ends.value;
    if (end === undefined) return;
    const timer = setInterval(() => {
      left.value = Math.max(0, Math.ceil((end - Date.now()) / 1000));
      if (left.value === 0) clearInterval(timer);
    }, 100);
    return () => clearInterval(timer);
  }, [ends.value]);
  const start = (): void => {
    ends.value = Date.now() + 1000 * seconds;
  };
  return (
    <div class="countdown stack tight">
      <div class="row">
        <output class="grow" aria-live={left.value === 0 ? "assertive" : "off"}>
          {left.value === 0 ? "Time!" : `${left.value} s`}
        </output>
        <Button icon={Hourglass} onClick={start}>
          {ends.value ? "Start again" : "Start the count"}
        </Button>
      </div>
      <Meter value={left.value} of={seconds} />
    </div>
  );
}
