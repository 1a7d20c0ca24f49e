import type { VNode } from "preact";
import { Glow, Ground, ink, Repeated, Taper } from "./parts.tsx";

export function Research(): VNode {
  return (
    <>
      <Repeated every={170}>
        {[-70, -8, 54, 116].map((y, shelf) => (
          <g key={y} transform={`translate(${(shelf % 3) * 47} ${y})`} opacity=".5">
            <path d="M4 50V12h12v38zM46 50V8h14v42zM104 50V16h10v34zM140 50V10h12v40z" fill="#742c25" />
            <path d="M18 50V6h10v44zM62 50l-1-34 10-2 12 36zM116 50V8h9v42z" fill="#2f5058" />
            <path d="M30 50V16h14v34zM90 50V10h12v40zM127 50V18h11v32zM154 50V14h13v36z" fill="#6b5226" />
            <path d="M0 50h171v7H0z" fill="#070506" />
          </g>
        ))}
      </Repeated>
      <Glow x={210} y={124} r={78} />
      <path d="M128 172l10-62h124l10 62z" fill="#742c25" />
      <path d="M200 168q-30-12-66-2l9-62q30-12 57 4z" fill="#e6cf9f" />
      <path d="M200 168q30-12 66-2l-9-62q-30-12-57 4z" fill="#f8ecd0" />
      <path
        d="M168 114q12 0 24 5M167 124q12 0 25 5M149 136q22-5 43 3M148 146q22-5 44 3M146 156q22-5 46 3"
        {...ink("#8f7548", 2)}
      />
      <path d="M151 113l12-1-1 15-13 1z" fill="#b8452e" />
      <path d="M230 116a17 17 0 1 0 .1 0l10 31-26-19h32l-26 19z" {...ink("#2f6068", 1.6)} />
      <path d="M197 166h7v22l-3-4-4 4z" fill="#b8452e" />
      <Taper x={290} y={174} tall={56} />
      <path d="M54 174v-14h64v14zM64 146v-12h50v12z" fill="#3f6137" />
      <path d="M60 160v-14h62v14z" fill="#8a5a22" />
      <path d="M62 167h56M60 153h54M72 140h42" stroke="#e6cf9f" stroke-width="6" />
      <Ground y={174} fill="#6b4120" />
      <Ground y={182} fill="#1d110a" />
    </>
  );
}
