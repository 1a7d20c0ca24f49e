import type { VNode } from "preact";
import { Flame, Glow, Repeated } from "./parts.tsx";

export function Dungeon(): VNode {
  return (
    <>
      <Repeated every={220}>
        <path
          d="M8 36h40v18H8zM30 57h40v18H30zM150 20h40v18h-40zM84 104h40v18H84zM14 140h40v18H14zM170 92h40v18h-40zM150 113h40v18h-40z"
          fill="#a9c0d6"
          opacity=".05"
        />
      </Repeated>
      <path
        d="M130 184V98a70 70 0 0 1 140 0v86"
        fill="#161c23"
        stroke="#39424b"
        stroke-width="22"
        stroke-dasharray="23 2.6"
      />
      <path d="M156 184v-78a44 44 0 0 1 88 0v78z" fill="#0e1218" />
      <path d="M171 184v-70a29 29 0 0 1 58 0v70z" fill="#05070a" />
      <path class="eyes" d="M187 114q7 0 10 6-8 2-10-6M213 114q-7 0-10 6 8 2 10-6" fill="#e8613a" />
      <path d="M-1300 180h2600v20h-2600z" fill="#0c0e11" />
      <Glow x={200} y={176} r={48} />
      <path d="M66 192q2-18 26-20t34 3q14-4 22 17zM334 192q-4-16-24-18t-34-3q-18 0-24 21z" fill="#6b3526" />
      <path d="M142 184a10 10 0 1 1 6 8zM258 184a10 10 0 1 0-6 8z" fill="#b98a5a" />
      <path d="M191 168h18v22h-18z" fill="#a8651c" />
      <Flame x={200} y={186} />
      <path
        d="M189 191h22M191 190v-22l9-7 9 7v22M191 168h18M200 161a4 4 0 1 1 .1 0"
        fill="none"
        stroke="#17100b"
        stroke-width="3"
      />
    </>
  );
}
