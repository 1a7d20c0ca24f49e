import type { VNode } from "preact";
import { Glow, Ground, ink, LIT, Repeated } from "./parts.tsx";

function Arrow({ x, y, turn }: { x: number; y: number; turn: number }): VNode {
  return (
    <g transform={`translate(${x} ${y}) rotate(${turn})`}>
      <path d="M54 0l7-7h15l-6 7 6 7H61z" fill="#b8452e" />
      <path d="M0 0h72" {...ink("#25130f", 3)} />
    </g>
  );
}

export function Train(): VNode {
  return (
    <>
      <Glow x={110} y={112} r={70} />
      <circle cx="104" cy="112" r="24" fill="#ffe9b0" />
      <Repeated every={480}>
        <path d="M0 132q80-30 160-4t160 0 161 4v68H0z" fill="#4c5f52" />
        <path d="M0 170q120-16 240-4t241 4v30H0z" fill="#2c3f2c" />
      </Repeated>
      <Repeated every={60}>
        <path d="M10 146v34M0 154h60M0 166h60" stroke="#1d2418" stroke-width="4" />
      </Repeated>
      <path d="M200 60l-40 132M200 60l40 132M170 166h60" {...ink("#4a3020", 7)} />
      <circle cx="200" cy="110" r="52" fill="#c9a057" />
      <circle cx="200" cy="110" r="38" fill="#2f6068" stroke="#f8ecd0" stroke-width="14" />
      <circle cx="200" cy="110" r="15" fill={LIT} stroke="#b8452e" stroke-width="13" />
      <Arrow x={200} y={110} turn={-16} />
      <Arrow x={226} y={138} turn={-6} />
      <Arrow x={262} y={192} turn={-52} />
      <Arrow x={104} y={192} turn={-64} />
      <Ground y={190} fill="#121a10" />
    </>
  );
}
