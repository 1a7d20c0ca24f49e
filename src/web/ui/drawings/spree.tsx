import type { VNode } from "preact";
import { Coins, Glow, Ground, ink, LIT, Repeated } from "./parts.tsx";

function Burst({ x, y, r, colour }: { x: number; y: number; r: number; colour: string }): VNode {
  return (
    <g transform={`translate(${x} ${y})`} fill="none" stroke={colour}>
      <circle r={0.58 * r} stroke-width={0.44 * r} pathLength={120} stroke-dasharray="1.6 8.4" />
      <circle r={r} {...ink(colour, 3)} pathLength={120} stroke-dasharray="0 10" stroke-dashoffset="4" />
    </g>
  );
}

export function Spree(): VNode {
  return (
    <>
      <Repeated every={410}>
        <path
          d="M0 200v-58l24-20 24 20v8h16v-26l9-30 9 30v20l26-22 26 24h150l22-24 24 22v-12h9v18l26-26 26 26h20v50z"
          fill="#211630"
        />
        <path d="M20 150h6v9h-6zM70 130h5v9h-5zM304 148h6v9h-6zM362 150h6v9h-6z" fill={LIT} opacity=".55" />
        <Burst x={62} y={48} r={26} colour="#7fb7c0" />
      </Repeated>
      <Burst x={142} y={44} r={30} colour="#e8613a" />
      <Burst x={278} y={52} r={38} colour={LIT} />
      <Glow x={200} y={132} r={66} />
      <path d="M152 132l6-40q42-22 84 0l6 40z" fill="#4a3020" />
      <path d="M162 132l4-34q34-16 68 0l4 34z" fill="#742c25" />
      <path d="M148 140q8-16 24-16 10-16 28-14 18-2 28 14 16 0 24 16z" fill={LIT} />
      <path d="M174 130h8M196 119h8M212 129h8M190 132h7M230 134h6" {...ink("#c47c19", 2.5)} />
      <path d="M146 138h108l-4 54H150z" fill="#7a4a22" />
      <path d="M148 156h104M149 174h102" stroke="#4a3020" stroke-width="1.5" />
      <path d="M144 136h112v7H144zM162 143h9v49h-9zM229 143h9v49h-9zM191 143h18v20l-9 5-9-5z" fill="#b27a2c" />
      <path d="M200 150v8" {...ink("#2a180a", 3.5)} />
      <path d="M258 146h0M268 160h0M262 173h0M136 158h0M130 172h0" {...ink(LIT, 8)} />
      <Coins x={272} y={190} count={2} />
      <Coins x={296} y={190} count={4} />
      <path d="M62 190v-22h34q8 0 11 7h20v8h-20q-3 7-11 7z" fill="#3f6137" />
      <path d="M70 168h18v22H70z" fill="#d9bf8e" />
      <Ground y={190} fill="#120b08" />
    </>
  );
}
