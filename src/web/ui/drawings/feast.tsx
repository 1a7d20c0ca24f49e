import type { VNode } from "preact";
import { Glow, Ground, ink, LIT, Repeated, Taper } from "./parts.tsx";

export function Feast(): VNode {
  return (
    <>
      <Repeated every={200}>
        <path d="M-8 -200h16v360H-8z" fill="#1a0d09" />
        <path d="M42-200h36V78L60 94 42 78z" fill="#8a3428" />
        <path d="M122-200h36V62l-18 16-18-16z" fill="#2f6068" opacity=".8" />
        <path d="M60 40l9 13-9 13-9-13zM140 28l9 12-9 12-9-12z" fill={LIT} opacity=".7" />
      </Repeated>
      <Glow x={200} y={120} r={80} />
      <path d="M184 92c-8-10 8-14 0-26M204 88c-8-10 8-16 0-30" {...ink("#f5e9d3", 4)} opacity=".22" />
      <path d="M238 116l20-16" {...ink("#f8ecd0", 6)} />
      <path d="M256 96h0M262 103h0" {...ink("#f8ecd0", 9)} />
      <path d="M152 152q-4-52 46-52 42 0 50 52z" fill="#b9662c" />
      <path d="M166 126q6-16 24-19" {...ink("#e8a35a", 4)} />
      <path d="M200 142q-4-20 18-27l22-5 4 6-10 20q-14 20-34 6" fill="#8f4a1e" />
      <path d="M152 147h0M176 149h0M246 147h0" {...ink("#5b7f3f", 15)} />
      <path d="M164 148h0M234 148h0" {...ink("#b8452e", 13)} />
      <path d="M134 152h132q-6 10-20 10h-92q-14 0-20-10" fill="#c9b9a0" />
      <Taper x={116} y={162} tall={52} />
      <Taper x={284} y={162} tall={52} />
      <Repeated every={280}>
        <path d="M28 126h24q0 17-10 20v12l8 4H30l8-4v-12q-10-3-10-20" fill="#d9a441" />
        <path d="M62 162q0-20 18-20t18 20z" fill="#c98f4a" />
      </Repeated>
      <Ground y={162} fill="#e6cf9f" />
      <Ground y={186} fill="#1c0f0b" />
      <path d="M150 162h100v28l-50 10-50-10z" fill="#9a3a2c" />
    </>
  );
}
