import type { VNode } from "preact";
import { Glow, LIT, Repeated } from "./parts.tsx";

export function Town(): VNode {
  return (
    <>
      <Repeated every={430}>
        <path
          class="by-night"
          d="M40-30h0M150-64h0M226-18h0M318-48h0M96-110h0M384-96h0M268-130h0M22 30h0M74 62h0M118 18h0M262 22h0M372 84h0M398 28h0M8 88h0"
          stroke="#f5e9d3"
          stroke-width="2"
          stroke-linecap="round"
          opacity=".7"
        />
        <path
          d="M0 200v-62l22-20 22 20v10h14v-30l8-34 8 34v22l26-24 28 26h130l24-26 24 24v-12h9v18l26-28 28 28v8h16v-16l22-20 24 26v60z"
          fill="#1f1826"
        />
        <path d="M18 146h6v9h-6zM63 126h5v9h-5zM338 148h6v9h-6zM404 146h6v9h-6z" fill={LIT} opacity=".55" />
      </Repeated>
      <path class="by-night" d="M338 28a21 21 0 1 0 17 32 18 18 0 0 1-17-32" fill="#f8ecd0" />
      <Glow x={200} y={160} r={80} />
      <path d="M231 44h15v40h-15z" fill="#170f0d" />
      <path
        d="M239 38c-8-8 8-12 1-22"
        fill="none"
        stroke="#f5e9d3"
        stroke-width="4"
        stroke-linecap="round"
        opacity=".14"
      />
      <path d="M138 98 200 46l62 52v36h-7v60H145v-60h-7z" fill="#4a3020" />
      <path
        d="M138 134h124M138 99h124M170 99v35M230 99v35M140 133l29-33M260 133l-29-33M146 134v60M254 134v60"
        stroke="#1d120c"
        stroke-width="4"
      />
      <path d="M122 104 200 34l78 70-9 3-69-58-69 58z" fill="#170f0d" />
      <path
        d="M192 91V78a8 8 0 0 1 16 0v13zM178 107h18v20h-18zM204 107h18v20h-18zM156 150h21v22h-21zM223 150h21v22h-21z"
        fill={LIT}
      />
      <path
        d="M200 70v22M187 107v20M213 107v20M178 116h44M166 150v22M156 161h21M234 150v22M223 161h21"
        stroke="#4a3020"
        stroke-width="2"
      />
      <path d="M187 192v-33a13 13 0 0 1 26 0v33z" fill="#ffdf9b" />
      <path d="M262 120h36M272 120v8M292 120v8" stroke="#120b08" stroke-width="3" />
      <rect x="267" y="126" width="30" height="26" rx="4" fill="#b27a2c" stroke="#120b08" stroke-width="2" />
      <path d="M275 133h11v13h-11zM286 136h4v6h-4" fill="none" stroke="#2a180a" stroke-width="2" />
      <path d="M-1300 190h2600v10h-2600zM118 190q-4-13 0-25h19q4 12 0 25z" fill="#120b08" />
      <path d="M187 190h26l16 10h-58z" fill={LIT} opacity=".45" />
    </>
  );
}
