// Dice with their faces.
import "./dice.css";
import type { VNode } from "preact";
import { describeRoll } from "../../../formats/text/roll-text.ts";
import type { Roll } from "../../../kernel/index.ts";

const MOST_DRAWN = 6;

/** Which places of a three-by-three grid each face of a d6 marks. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

const FATE_FACES = ["−", "", "+"];

const KITE = { outline: "M24 2 45 22v9L24 46 3 31v-9z", front: "M24 2 38 29 24 37 10 29z", y: 24 };
const ROUND = {
  outline: "M24 2l13 4 9 11v14l-9 11-13 4-13-4-9-11V17l9-11z",
  front: "M24 8 40 19 34 38H14L8 19z",
  y: 25,
};
const SHAPES: Readonly<Record<number, typeof KITE>> = {
  4: { outline: "M24 4 46 43H2z", front: "M24 10 41 40H7z", y: 31 },
  6: {
    outline: "M11 4h26q7 0 7 7v26q0 7-7 7H11q-7 0-7-7V11q0-7 7-7",
    front: "M11 4h26q7 0 7 7v23q0 7-7 7H11q-7 0-7-7V11q0-7 7-7",
    y: 23,
  },
  8: { outline: "M24 2 44 13v22L24 46 4 35V13z", front: "M24 2 44 35H4z", y: 25 },
  10: KITE,
  20: { outline: "M24 1 44 12v24L24 47 4 36V12z", front: "M24 7 41 36H7z", y: 27 },
  100: KITE,
};

/** How many dice count, their sides and their sums, from the engine's own spelling of one pool, such as `4d6kh3`. */
export function poolOf(dice: string): { count: number; sides: number; fate: boolean; min: number; max: number } {
  const [, thrown = 1, sides = 0, kept = thrown] = /^(\d+)d(\d+|F)(?:k[hl](\d+))?$/.exec(dice) ?? [];
  const count = Number(kept);
  if (sides === "F") return { count, sides: 6, fate: true, min: -count, max: count };
  return { count, sides: Number(sides), fate: false, min: count, max: count * Number(sides) };
}

interface DieProps {
  readonly sides: number;
  readonly face: number | string;
  /** A sum read off real dice is a number, even on a d6. */
  readonly pips?: boolean;
  readonly dropped?: boolean;
}

export function Die({ sides, face, pips, dropped }: DieProps): VNode {
  const { outline, front, y } = SHAPES[sides] ?? ROUND;
  const places = pips && sides === 6 ? PIPS[Number(face) - 1] : undefined;
  return (
    <svg class={`die d${sides} ${dropped ? "dropped" : ""}`} viewBox="0 0 48 48" aria-hidden="true">
      <path class="die-side" d={outline} />
      <path class="die-front" d={front} />
      {places ? (
        [...places].map((place) => (
          <circle
            key={place}
            cx={14 + 10 * (Number(place) % 3)}
            cy={12.5 + 10 * Math.floor(Number(place) / 3)}
            r="3.6"
          />
        ))
      ) : (
        <text x="24" y={y} font-size={(sides === 6 ? 22 : 18) - 3 * Math.max(0, String(face).length - 2)}>
          {face}
        </text>
      )}
    </svg>
  );
}

/** One throw. The size of its dice is the font size. */
export function Throw({ roll }: { roll: Roll }): VNode {
  const { count, sides, fate } = poolOf(roll.dice);
  const { faces = [] } = roll;
  return (
    <span class="throw" role="img" aria-label={describeRoll(roll)}>
      {faces.length === 0 || faces.length > MOST_DRAWN ? (
        <Die sides={sides} face={roll.sum} pips={count === 1 && !fate} />
      ) : (
        faces.map((face, index) => (
          <Die
            key={index}
            sides={sides}
            face={fate ? (FATE_FACES[face + 1] as string) : face}
            pips={!fate}
            dropped={index >= count}
          />
        ))
      )}
    </span>
  );
}
