import "./tankard.css";
import type { VNode } from "preact";
import type { Character } from "../../../rules/index.ts";
import type { Gauge } from "../../../systems/drinking-common/rules.ts";

const DEPTH = 52;

type Drinking = Gauge & { readonly restHelps?: boolean };

/** How drunk a hero is, where the campaign has rules for it. */
export function gaugeOf(hero: Character & { drinking?: Drinking }): Drinking {
  return hero.drinking ?? { name: "Sober", step: 0, steps: 1 };
}

/** It fills as its hero does, and falls over with them. */
export function Tankard({ hero }: { hero: Character }): VNode {
  const { step, steps } = gaugeOf(hero);
  const sunk = step === 0 ? DEPTH + 22 : DEPTH * (1 - step / steps);
  return (
    <svg class={`tankard ${hero.conscious ? "" : "tipped"}`} viewBox="-6 0 84 80" aria-hidden="true">
      <path class="tankard-handle" d="M56 26h7q10 0 10 10v12q0 13-17 15" />
      <rect class="tankard-glass" x="14" y="12" width="44" height="66" rx="5" />
      <svg x="17" y="0" width="38" height="72" aria-hidden="true">
        <g class="tankard-ale" style={{ translate: `0 ${sunk}px` }}>
          <path d="M0 16h38v60H0z" fill="#e8992b" />
          <path d="M26 16h12v60H26z" fill="#cf7d18" />
          <path
            d="M9 32h0M19 44h0M12 56h0M28 30h0M24 62h0"
            stroke="#ffe3a0"
            stroke-width="2.5"
            stroke-linecap="round"
          />
          <path d="M0 19V11a6 6 0 0 1 10-3 8 8 0 0 1 15 0 8 8 0 0 1 13 3v8q-5 4-10 1t-10 0-9 1-9-2" fill="#fbf1d9" />
        </g>
      </svg>
      <path class="tankard-shine" d="M23 26v38M36 26v38M49 26v38" />
    </svg>
  );
}
