import type { VNode } from "preact";
import { Flame, Glow, Repeated } from "./parts.tsx";

export function Bar(): VNode {
  const mug = (
    <>
      <path d="M44 16h9q9 0 9 9v12q0 10-16 12" fill="none" stroke="#8f6128" stroke-width="7" />
      <path d="M2 0h42l3 64H-1z" fill="#b9772c" />
      <path d="M13 4 12 62M24 4v58M34 4l1 58" stroke="#8a5219" stroke-width="1.5" />
      <path d="M1 17h44M0 52h46" stroke="#4a3020" stroke-width="5" />
      <path
        d="M0 6a8 8 0 0 1 4-15 11 11 0 0 1 19-5 10 10 0 0 1 17 4 9 9 0 0 1 4 17H21v11a4 4 0 0 1-8 0V8z"
        fill="#fbf1d9"
      />
    </>
  );
  return (
    <>
      <Repeated every={260}>
        <path d="M0 78h261v6H0zM40 84h7v14zM170 84h7v14z" fill="#170d07" />
        <path
          d="M14 78V50q0-6 6-9V26h6v15q6 3 6 9v28zM150 78V46q0-6 6-8V22h6v16q6 2 6 8v32z"
          fill="#35502f"
          opacity=".75"
        />
        <path
          d="M48 78a15 15 0 0 1 5-26V40h8v12a15 15 0 0 1 5 26zM222 78V52l7-7V33h6v12l7 7v26z"
          fill="#742c25"
          opacity=".75"
        />
        <path d="M84 78V48h7V38h8v10h7v30zM182 78q-8-20 7-28v-7h10v7q15 8 7 28z" fill="#8a5a22" opacity=".6" />
      </Repeated>
      <Glow x={200} y={112} r={74} />
      <circle cx="46" cy="140" r="38" fill="#432a16" stroke="#1d120c" stroke-width="6" />
      <path d="M30 108v64M46 104v72M62 108v64" stroke="#1d120c" stroke-width="1.5" />
      <path d="M42 146h8v18h-8zM37 143h18v5H37z" fill="#b27a2c" />
      <g transform="translate(168 112) scale(-1 1)">{mug}</g>
      <g transform="translate(232 112)">{mug}</g>
      <path d="M193 118h14v52h-14z" fill="#f0dfb8" />
      <path d="M182 168h36q-2 8-9 8h-18q-7 0-9-8" fill="#b27a2c" />
      <Flame x={200} y={115} />
      <path d="M324 176v-46q0-10 9-14V94h9v22q9 4 9 14v46z" fill="#3f6137" />
      <path d="M324 140h27v22h-27z" fill="#d9bf8e" />
      <path d="M-1300 176h2600v8h-2600z" fill="#7a4a22" />
      <path d="M-1300 184h2600v16h-2600z" fill="#25150b" />
    </>
  );
}
