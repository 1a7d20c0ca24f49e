import "./meter.css";
import type { VNode } from "preact";

/** A bar beside a number that says the same. Health changes colour as it runs out. */
export function Meter({ value, of, health }: { value: number; of: number; health?: boolean }): VNode {
  const share = Math.max(0, Math.min(1, value / of));
  const tone = health ? (share > 0.5 ? "hale" : share > 0.25 ? "" : "low") : "";
  return (
    <span class={`meter ${tone}`}>
      <span style={{ width: `${100 * share}%` }} />
    </span>
  );
}
