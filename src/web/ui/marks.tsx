import "./marks.css";
import type { VNode } from "preact";

/** So many boxes filled, or crossed if they are `bad`. */
export function Marks({ count, of, what, bad }: { count: number; of: number; what: string; bad?: boolean }): VNode {
  return (
    <span class={`marks ${bad ? "bad" : "good"}`} role="img" aria-label={`${count} of ${of} ${what}`}>
      {Array.from({ length: of }, (_, index) => (
        <i key={index} class={index < count ? "on" : ""} />
      ))}
    </span>
  );
}
