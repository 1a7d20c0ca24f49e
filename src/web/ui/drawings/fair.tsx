import type { VNode } from "preact";
import { Glow, LIT, Repeated } from "./parts.tsx";

export function Fair(): VNode {
  const flags = [0, 1, 2, 3, 4, 5].map((index) => ({ x: 16 + 23 * index, y: 12 * index - 1.35 * index * index + 6 }));
  const bunting = (
    <>
      <path d="M0 0q75 52 150 26v100" fill="none" stroke="#25130f" stroke-width="2" />
      {flags.map(({ x, y }, index) => (
        <path
          key={x}
          d={`M${x - 2} ${y + 2}l15 ${6 - 1.6 * index}-8 14z`}
          fill={["#f8ecd0", "#b8452e", "#2f6068"][index % 3]}
        />
      ))}
    </>
  );
  return (
    <>
      <Glow x={300} y={135} r={90} />
      <circle cx="300" cy="138" r="36" fill="#ffdf9b" />
      <Repeated every={500}>
        <path d="M0 150q70-36 150-6t180 6 171 0v50H0z" fill="#6a3529" />
        <path d="M0 176q120-22 250-4t251 4v24H0z" fill="#3a1e19" />
        <path d="M432 178q-14-22 0-58 14 36 0 58M452 180q-10-16 0-40 10 24 0 40" fill="#25130f" />
      </Repeated>
      <g transform="translate(200 66)">{bunting}</g>
      <g transform="translate(200 66) scale(-1 1)">{bunting}</g>
      <path d="M200 66V34" stroke="#25130f" stroke-width="2" />
      <path d="M201 35q10-4 15 2t14 3q-8 9-15 6t-14 3z" fill={LIT} />
      <path d="M148 124h104l7 68H141z" fill="#e6cf9f" />
      <path d="M161 124h15l-3 68h-17zM239 124h-15l3 68h17z" fill="#9a3a2c" />
      <path d="M200 132q-4 38-24 60h48q-20-22-24-60" fill="#3a1e19" />
      <path d="M200 150q-2 26-13 42h26q-11-16-13-42" fill={LIT} />
      <path
        d="M200 60q-16 42-60 62a12 10 0 0 0 24 0 12 10 0 0 0 24 0 12 10 0 0 0 24 0 12 10 0 0 0 24 0 12 10 0 0 0 24 0q-44-20-60-62"
        fill="#b8452e"
      />
      <path
        d="M200 60q-10 40-36 62a12 10 0 0 0 24 0q9-28 12-62 3 34 12 62a12 10 0 0 0 24 0q-26-22-36-62"
        fill="#f8ecd0"
      />
      <path d="M-1300 190h2600v10h-2600z" fill="#1c0f0b" />
    </>
  );
}
