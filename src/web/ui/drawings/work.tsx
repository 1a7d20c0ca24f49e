import type { VNode } from "preact";
import { Coins, Glow, Ground, ink, LIT, Repeated } from "./parts.tsx";

export function Work(): VNode {
  return (
    <>
      <Repeated every={330}>
        <path d="M0 40h331v6H0z" fill="#0f0907" />
        <path d="M286 46v52M280 96h12M312 46l-8 50M304 46l9 50M10 80c-12-30 30-30 18 0" {...ink("#0f0907", 5)} />
      </Repeated>
      <path d="M24 190V96l26-30v-266h52V66l26 30v94z" fill="#3d2a22" />
      <path d="M44 156v-28a32 28 0 0 1 64 0v28z" fill="#c2481f" />
      <path d="M52 156q-4-16 8-24 2 8 7 8-2-14 10-24 0 14 10 18 4-2 4-8 14 14 9 30z" fill={LIT} />
      <Glow x={204} y={116} r={70} />
      <path d="M170 162h66l5 28h-76z" fill="#6b4423" />
      <path d="M184 168v22M206 166v24M224 170v20" stroke="#3f2713" stroke-width="2" />
      <path d="M126 116h134v14q-32 0-36 16 0 8 12 10v7h-66v-7q14-2 14-12-2-8-12-8-30 0-46-20" fill="#59626b" />
      <path d="M126 116h134v5H131z" fill="#aab3b8" />
      <path d="M180 112h48" {...ink("#ffb347", 7)} />
      <g transform="rotate(-24 208 78)">
        <path d="M216 78h72" {...ink("#b98a5a", 8)} />
        <rect x="196" y="58" width="24" height="40" rx="3" fill="#8b949b" />
      </g>
      <path
        d="M186 100l-10-12M176 106l-16-6M232 102l12-8M166 78h0M150 90h0M180 70h0M254 100h0"
        {...ink("#ffdf9b", 3)}
      />
      <Coins x={276} y={190} count={2} />
      <path d="M310 190l-4-34h40l-4 34z" fill="#4a3020" />
      <path d="M307 164h38M309 182h34" stroke="#17100b" stroke-width="3" />
      <Ground y={190} fill="#0f0907" />
    </>
  );
}
