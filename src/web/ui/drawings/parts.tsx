// What the drawings share. A subject stands in a 400 by 200 box, and the ground runs on to either side.
import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";

export const LIT = "#f7bd5a";
/** How far to either side a wide banner sees. */
const REACH = 700;

export function Glow({ x, y, r }: { x: number; y: number; r: number }): VNode {
  const id = useId();
  return (
    <>
      <radialGradient id={id}>
        <stop stop-color={LIT} stop-opacity=".34" />
        <stop offset=".55" stop-color={LIT} stop-opacity=".11" />
        <stop offset="1" stop-color={LIT} stop-opacity="0" />
      </radialGradient>
      <circle cx={x} cy={y} r={2 * r} fill={`url(#${id})`} />
    </>
  );
}

export function Flame({ x, y }: { x: number; y: number }): VNode {
  return (
    <g transform={`translate(${x} ${y})`}>
      <path d="M1-15c0 5 4 7 4 11a5 5 0 0 1-10 0c0-4 5-6 6-11" fill={LIT} />
      <ellipse cy="-3" rx="2" ry="3" fill="#fff6dc" />
    </g>
  );
}

/** Copies of a stretch of background, far enough to fill a wide banner. */
export function Repeated({ every, children }: { every: number; children: ComponentChildren }): VNode {
  const before = Math.ceil(REACH / every);
  return (
    <>
      {Array.from({ length: 2 * before }, (_, index) => (
        <g key={index} transform={`translate(${(index - before) * every})`}>
          {children}
        </g>
      ))}
    </>
  );
}

/** A band across the whole picture, from `y` down. */
export function Ground({ y, fill }: { y: number; fill: string }): VNode {
  return <path d={`M-1300 ${y}h2600V200h-2600z`} fill={fill} />;
}

/** A lit candle in its dish, standing at `y`. */
export function Taper({ x, y, tall = 44 }: { x: number; y: number; tall?: number }): VNode {
  return (
    <>
      <path d={`M${x - 5} ${y}v${-tall}h10V${y}z`} fill="#f0dfb8" />
      <path d={`M${x - 14} ${y - 6}h28q-2 6-7 6h-14q-5 0-7-6`} fill="#b27a2c" />
      <Flame x={x} y={y - tall - 2} />
    </>
  );
}

/** A stack of coins, standing at `y`. */
export function Coins({ x, y, count }: { x: number; y: number; count: number }): VNode {
  const coins = Array.from({ length: count }, (_, index) => `M${x - 10 + (index % 2) * 2} ${y - 5 * index}v-5h20v5z`);
  return <path d={coins.join("")} fill="#e8a93a" stroke="#7d4a0c" stroke-width="1.2" />;
}

/** The props of a stroke with round ends. */
export function ink(stroke: string, width: number): Record<string, string | number> {
  return { fill: "none", stroke, "stroke-width": width, "stroke-linecap": "round", "stroke-linejoin": "round" };
}
