import type { VNode } from "preact";
import { Flame, Glow, Ground, ink, LIT, Repeated } from "./parts.tsx";

const guest = (x: number): string => `M${x - 22} 190l8-56q3-8 10-9a11 11 0 1 1 8 0q7 1 10 9l8 56z`;

export function Mingle(): VNode {
  return (
    <>
      <Repeated every={130}>
        <path d="M44 150V62a26 26 0 0 1 52 0v88z" fill="#2c3a5c" />
        <path d="M70 36v114M44 74h52M44 112h52" stroke="#24162a" stroke-width="3" />
      </Repeated>
      <Ground y={172} fill="#2a1720" />
      <Repeated every={400}>
        <path d={`${guest(36)}${guest(74)}${guest(330)}${guest(372)}`} fill="#170e18" />
      </Repeated>
      <Glow x={200} y={92} r={78} />
      <path d="M200-200V48M166 36q2 18 34 14 32 4 34-14M184 38q2 10 16 12 14-2 16-12" {...ink("#b27a2c", 3)} />
      {[166, 184, 216, 234].map((x) => (
        <Flame key={x} x={x} y={32} />
      ))}
      <path d="M116 196q8-40 30-56l-3-22q13-9 26 0l-3 22q22 16 28 56z" fill="#b8452e" />
      <path d="M146 140h20l8 56h-36z" fill="#e6cf9f" />
      <path d="M164 122l14 12 12-16" {...ink("#b8452e", 8)} />
      <path d="M236 168v26h-7M252 168v26h-7" {...ink("#120b08", 8)} />
      <path d="M226 172l4-54q14-9 28 0l10 54z" fill="#2f6068" />
      <path d="M234 122l-12 12-12-16" {...ink("#2f6068", 8)} />
      <path d="M228 146h35" stroke="#b27a2c" stroke-width="4" />
      <path d="M156 100h0M244 100h0" {...ink("#d9a572", 24)} />
      <path d="M143 104q-8-6-4-14-6-12 8-11 16 0 21 15-16-4-19 12z" fill="#3a1e19" />
      <path d="M224 94l10-5q2-11 13-10t10 13l8 5z" fill="#120b08" />
      <path d="M252 84q8-18 24-14-6 14-24 14" fill="#f8ecd0" />
      <path d="M185 98h14q0 10-6 12v9h-3v-9q-5-2-5-12M201 98h14q0 10-5 12v9h-3v-9q-6-2-6-12" fill={LIT} />
    </>
  );
}
