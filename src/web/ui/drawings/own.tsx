import type { VNode } from "preact";
import { Glow, Ground, ink, Repeated, Taper } from "./parts.tsx";

export function Own(): VNode {
  return (
    <>
      <Repeated every={150}>
        <path d="M0-200h8v380H0zM8 60l60-60h10L8 70z" fill="#120a0c" opacity=".7" />
      </Repeated>
      <Glow x={200} y={112} r={76} />
      <path d="M150 56h92v112h-92z" fill="#f0dfb8" />
      <path d="M148 54h96M148 168h96" {...ink("#cdb27c", 14)} />
      <path d="M166 80h40M166 96h60M166 108h52M166 120h60M166 132h30" {...ink("#8f7548", 2.5)} />
      <circle cx="174" cy="150" r="9" fill="#b8452e" />
      <path d="M112 152q-22-44-4-92 22 40 4 92" fill="#7fb7c0" />
      <path d="M112 160q0-50-4-90" {...ink("#2f6068", 1.5)} />
      <path d="M98 176v-14l8-4v-5h12v5l8 4v14z" fill="#0c0e11" />
      <path d="M244 114l28 16v31l-28 16-28-16v-31z" fill="#9a3a2c" />
      <path d="M244 126l18 32h-36z" fill="#c9553a" />
      <path d="M244 114v12l18 32h-36l18-32 28 4-10 28-18 19-18-19-10-28 28-4" {...ink("#f0b48a", 1.3)} />
      <Taper x={300} y={176} tall={50} />
      <Ground y={176} fill="#7a4a22" />
      <Ground y={184} fill="#25150b" />
    </>
  );
}
