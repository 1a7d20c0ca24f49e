import type { VNode } from "preact";
import { Flame, Glow, Ground, ink, Repeated } from "./parts.tsx";

export function PitFight(): VNode {
  return (
    <>
      <Repeated every={132}>
        <path
          d="M0 96q0-22 12-24a10 10 0 1 1 9 0q12 2 12 24zM33 96q0-16 12-18a10 10 0 1 1 9 0q12 2 12 18zM66 96q0-26 12-28a10 10 0 1 1 9 0q12 2 12 28zM99 96q0-18 12-20a10 10 0 1 1 9 0q12 2 12 20z"
          fill="#150a08"
        />
        <path d="M94 78l8-14-2-18M6 80l-4-14 3-14" {...ink("#150a08", 6)} />
        <path d="M0 92h133v84H0z" fill="#5a3620" />
        <path d="M0 96h133M22 92v84M44 92v84M66 92v84M88 92v84M110 92v84M132 92v84" stroke="#2f1a0f" stroke-width="3" />
      </Repeated>
      <Ground y={168} fill="#a9793f" />
      <Glow x={200} y={132} r={76} />
      <Repeated every={240}>
        <path d="M74 110h12l-4 28h-4z" fill="#150a08" />
        <g transform="translate(80 104) scale(1.6)">
          <Flame x={0} y={0} />
        </g>
      </Repeated>
      <ellipse cx="200" cy="190" rx="92" ry="6" fill="#5a3620" opacity=".6" />
      <g {...ink("#120b08", 12)}>
        <path d="M156 146l-12 20-14 20M156 146l20 16-2 24M166 112l40-6M158 114l6 18 16-8" />
        <path d="M248 148l-20 14-2 24M248 148l10 20 16 18M250 116l-22 12-6-20M258 118l18 8 6-18" />
        <path d="M164 114l-8 28M254 118l-5 26" stroke-width="25" />
        <path d="M170 91h0M257 93h0" stroke-width="22" />
        <path d="M208 106h0M222 106h0M282 106h0" stroke-width="15" />
      </g>
      <path d="M143 138l26 7" stroke="#b8452e" stroke-width="7" />
      <path d="M236 141l26 4" stroke="#4f8f98" stroke-width="7" />
      <path d="M215 92v-12M206 92l-6-8M224 92l6-8" {...ink("#ffdf9b", 3)} />
    </>
  );
}
