import "./crest.css";
import type { VNode } from "preact";
import type { Character } from "../../../rules/index.ts";

const TINCTURES = ["#9a3a2c", "#2f6068", "#56682c", "#6a4079", "#a05a1a", "#38508a", "#8c3558", "#2f6a4c"];
/** The heraldic divisions: per pale, per bend, a chevron, a chief, quarterly. */
const DIVISIONS = [
  "M20 2v40C10 38 3 31 3 20V6z",
  "M3 6 33 32q-5 7-13 10C10 38 3 31 3 20z",
  "M20 20l13 12q-5 7-13 10Q12 39 7 32z",
  "M20 2 37 6v8H3V6z",
  "M20 2v40q17-7 17-22H3V6z",
];
const SHIELD = "M20 2 37 6v14c0 11-7 18-17 22C10 38 3 31 3 20V6z";

/** A hero's shield, which stays theirs through any change of name. */
export function Crest({ hero }: { hero: Character }): VNode {
  const number = Number(hero.id.slice(1)) - 1;
  return (
    <svg class={`crest ${hero.dead || !hero.conscious ? "down" : ""}`} viewBox="0 0 40 44" aria-hidden="true">
      <path d={SHIELD} fill={TINCTURES[number % TINCTURES.length]} />
      <path d={DIVISIONS[number % DIVISIONS.length]} fill="#000" opacity=".22" />
      <path d={SHIELD} fill="none" stroke="#d9ac5f" stroke-width="1.5" stroke-linejoin="round" />
      <text x="20" y="21">
        {[...hero.name][0]?.toUpperCase()}
      </text>
    </svg>
  );
}
