import type { VNode } from "preact";
import { Coins, Glow, Ground, ink, LIT, Repeated } from "./parts.tsx";

const SUITS = [
  { turn: -26, fill: "#b8452e", pip: "M0-17 12 0 0 17-12 0z" },
  { turn: 26, fill: "#b8452e", pip: "M0 15C-26-4-8-22 0-8 8-22 26-4 0 15" },
  { turn: 0, fill: "#1d120c", pip: "M0-18C28 4 10 18 2 8l4 12H-6l4-12C-10 18-28 4 0-18" },
];

export function Gamble(): VNode {
  return (
    <>
      <Repeated every={180}>
        <path d="M0-200h6v360H0zM60-200h2v360h-2zM120-200h2v360h-2z" fill="#070b08" opacity=".5" />
      </Repeated>
      <Glow x={200} y={96} r={78} />
      <path d="M200-200V14" stroke="#070b08" stroke-width="3" />
      <circle cx="200" cy="30" r="8" fill="#fff6dc" />
      <path d="M172 30q6-20 28-20t28 20z" fill="#8f6128" />
      <Ground y={150} fill="#5a371a" />
      <Ground y={157} fill="#2c5236" />
      <ellipse cx="200" cy="180" rx="130" ry="17" fill={LIT} opacity=".13" />
      {SUITS.map(({ turn, pip, fill }) => (
        <g key={turn} transform={`rotate(${turn} 200 190)`}>
          <rect x="172" y="68" width="56" height="82" rx="5" fill="#f8ecd0" stroke="#8f7548" stroke-width="1.5" />
          <path d={pip} fill={fill} transform={`translate(${200 + turn / 3} 104)`} />
        </g>
      ))}
      <path d="M162 160h24v24h-24zM204 166l23-8 8 23-23 8z" {...ink("#b8452e", 6)} fill="#b8452e" />
      <path d="M167 165h0M174 172h0M181 179h0M167 179h0M181 165h0M211 169h0M228 178h0" {...ink("#f8ecd0", 5)} />
      <Coins x={120} y={184} count={4} />
      <Coins x={96} y={178} count={2} />
      <Coins x={300} y={178} count={8} />
      <Coins x={276} y={186} count={5} />
    </>
  );
}
