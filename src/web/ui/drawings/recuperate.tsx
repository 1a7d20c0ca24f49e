import type { VNode } from "preact";
import { Glow, Ground, ink, Repeated, Taper } from "./parts.tsx";

export function Recuperate(): VNode {
  return (
    <>
      <Repeated every={300}>
        <path d="M20-200h9v390h-9zM0 14h301v8H0z" fill="#10131c" />
      </Repeated>
      <path d="M186 104V60a28 28 0 0 1 56 0v44z" fill="#44598a" />
      <path d="M228 46a12 12 0 1 0 9 18 10 10 0 0 1-9-18" fill="#f8ecd0" />
      <path d="M214 32v72M186 76h56M180 106h68M186 104V60a28 28 0 0 1 56 0v44" {...ink("#10131c", 4)} />
      <Glow x={150} y={130} r={66} />
      <rect x="126" y="122" width="46" height="26" rx="12" fill="#f8ecd0" />
      <circle cx="156" cy="124" r="14" fill="#d9a572" />
      <path d="M156 124q3 3 6 0" {...ink("#3a1e19", 1.6)} />
      <path d="M143 126q-4-10-14-4-2-22 20-18 12 2 17 10z" fill="#b8452e" />
      <circle cx="129" cy="124" r="4.5" fill="#fff6dc" />
      <path d="M124 146h160v26H124z" fill="#e6cf9f" />
      <path d="M164 174v-42q22-14 50-4 28 8 46 2 14-14 24 2v42z" fill="#9a3a2c" />
      <path
        d="M186 136h20v18h-20zM206 154h20v20h-20zM226 136h20v18h-20zM246 154h20v20h-20z"
        fill="#d9a441"
        opacity=".75"
      />
      <path d="M170 132v38" {...ink("#f8ecd0", 12)} />
      <path d="M120 190V102M288 190v-62M120 176h168" {...ink("#6b4423", 9)} />
      <path d="M120 98h0M288 124h0" {...ink("#8a5a22", 15)} />
      <path d="M48 156h56M56 156v34M96 156v34" {...ink("#4a3020", 6)} />
      <Taper x={90} y={153} tall={24} />
      <path d="M48 141h26q-2 12-13 12t-13-12" fill="#4f8f98" />
      <path d="M61 135c-6-7 6-10 0-18" {...ink("#f5e9d3", 3)} opacity=".3" />
      <Ground y={190} fill="#0c0d12" />
    </>
  );
}
