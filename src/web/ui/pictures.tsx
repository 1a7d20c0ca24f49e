// A picture for each pastime. The subject stands in a 400 by 200 box, and the ground runs on to either side.
import "./pictures.css";
import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";

export type PictureName = "town" | "dawn" | "fair" | "bar" | "dungeon";

const LIT = "#f7bd5a";

function Glow({ x, y, r }: { x: number; y: number; r: number }): VNode {
  const id = useId();
  return (
    <>
      <radialGradient id={id}>
        <stop stop-color={LIT} stop-opacity=".34" />
        <stop offset=".55" stop-color={LIT} stop-opacity=".11" />
        <stop offset="1" stop-color={LIT} stop-opacity="0" />
      </radialGradient>
      <circle cx={x} cy={y} r={2 * r} fill={`url(#${id})`} />
    </>
  );
}

function Flame({ x, y }: { x: number; y: number }): VNode {
  return (
    <g transform={`translate(${x} ${y})`}>
      <path d="M1-15c0 5 4 7 4 11a5 5 0 0 1-10 0c0-4 5-6 6-11" fill={LIT} />
      <ellipse cy="-3" rx="2" ry="3" fill="#fff6dc" />
    </g>
  );
}

/** Copies of a stretch of background, far enough to fill a wide banner. */
function Repeated({ every, children }: { every: number; children: ComponentChildren }): VNode {
  return (
    <>
      {[-3, -2, -1, 0, 1, 2].map((index) => (
        <g key={index} transform={`translate(${index * every})`}>
          {children}
        </g>
      ))}
    </>
  );
}

function Town(): VNode {
  return (
    <>
      <Repeated every={430}>
        <path
          class="by-night"
          d="M40-30h0M150-64h0M226-18h0M318-48h0M96-110h0M384-96h0M268-130h0M22 30h0M74 62h0M118 18h0M262 22h0M372 84h0M398 28h0M8 88h0"
          stroke="#f5e9d3"
          stroke-width="2"
          stroke-linecap="round"
          opacity=".7"
        />
        <path
          d="M0 200v-62l22-20 22 20v10h14v-30l8-34 8 34v22l26-24 28 26h130l24-26 24 24v-12h9v18l26-28 28 28v8h16v-16l22-20 24 26v60z"
          fill="#1f1826"
        />
        <path d="M18 146h6v9h-6zM63 126h5v9h-5zM338 148h6v9h-6zM404 146h6v9h-6z" fill={LIT} opacity=".55" />
      </Repeated>
      <path class="by-night" d="M338 28a21 21 0 1 0 17 32 18 18 0 0 1-17-32" fill="#f8ecd0" />
      <Glow x={200} y={160} r={80} />
      <path d="M231 44h15v40h-15z" fill="#170f0d" />
      <path
        d="M239 38c-8-8 8-12 1-22"
        fill="none"
        stroke="#f5e9d3"
        stroke-width="4"
        stroke-linecap="round"
        opacity=".14"
      />
      <path d="M138 98 200 46l62 52v36h-7v60H145v-60h-7z" fill="#4a3020" />
      <path
        d="M138 134h124M138 99h124M170 99v35M230 99v35M140 133l29-33M260 133l-29-33M146 134v60M254 134v60"
        stroke="#1d120c"
        stroke-width="4"
      />
      <path d="M122 104 200 34l78 70-9 3-69-58-69 58z" fill="#170f0d" />
      <path
        d="M192 91V78a8 8 0 0 1 16 0v13zM178 107h18v20h-18zM204 107h18v20h-18zM156 150h21v22h-21zM223 150h21v22h-21z"
        fill={LIT}
      />
      <path
        d="M200 70v22M187 107v20M213 107v20M178 116h44M166 150v22M156 161h21M234 150v22M223 161h21"
        stroke="#4a3020"
        stroke-width="2"
      />
      <path d="M187 192v-33a13 13 0 0 1 26 0v33z" fill="#ffdf9b" />
      <path d="M262 120h36M272 120v8M292 120v8" stroke="#120b08" stroke-width="3" />
      <rect x="267" y="126" width="30" height="26" rx="4" fill="#b27a2c" stroke="#120b08" stroke-width="2" />
      <path d="M275 133h11v13h-11zM286 136h4v6h-4" fill="none" stroke="#2a180a" stroke-width="2" />
      <path d="M-1300 190h2600v10h-2600zM118 190q-4-13 0-25h19q4 12 0 25z" fill="#120b08" />
      <path d="M187 190h26l16 10h-58z" fill={LIT} opacity=".45" />
    </>
  );
}

function Fair(): VNode {
  const flags = [0, 1, 2, 3, 4, 5].map((index) => ({ x: 16 + 23 * index, y: 12 * index - 1.35 * index * index + 6 }));
  const bunting = (
    <>
      <path d="M0 0q75 52 150 26v100" fill="none" stroke="#25130f" stroke-width="2" />
      {flags.map(({ x, y }, index) => (
        <path
          key={x}
          d={`M${x - 2} ${y + 2}l15 ${6 - 1.6 * index}-8 14z`}
          fill={["#f8ecd0", "#b8452e", "#2f6068"][index % 3]}
        />
      ))}
    </>
  );
  return (
    <>
      <Glow x={300} y={135} r={90} />
      <circle cx="300" cy="138" r="36" fill="#ffdf9b" />
      <Repeated every={500}>
        <path d="M0 150q70-36 150-6t180 6 171 0v50H0z" fill="#6a3529" />
        <path d="M0 176q120-22 250-4t251 4v24H0z" fill="#3a1e19" />
        <path d="M432 178q-14-22 0-58 14 36 0 58M452 180q-10-16 0-40 10 24 0 40" fill="#25130f" />
      </Repeated>
      <g transform="translate(200 66)">{bunting}</g>
      <g transform="translate(200 66) scale(-1 1)">{bunting}</g>
      <path d="M200 66V34" stroke="#25130f" stroke-width="2" />
      <path d="M201 35q10-4 15 2t14 3q-8 9-15 6t-14 3z" fill={LIT} />
      <path d="M148 124h104l7 68H141z" fill="#e6cf9f" />
      <path d="M161 124h15l-3 68h-17zM239 124h-15l3 68h17z" fill="#9a3a2c" />
      <path d="M200 132q-4 38-24 60h48q-20-22-24-60" fill="#3a1e19" />
      <path d="M200 150q-2 26-13 42h26q-11-16-13-42" fill={LIT} />
      <path
        d="M200 60q-16 42-60 62a12 10 0 0 0 24 0 12 10 0 0 0 24 0 12 10 0 0 0 24 0 12 10 0 0 0 24 0 12 10 0 0 0 24 0q-44-20-60-62"
        fill="#b8452e"
      />
      <path
        d="M200 60q-10 40-36 62a12 10 0 0 0 24 0q9-28 12-62 3 34 12 62a12 10 0 0 0 24 0q-26-22-36-62"
        fill="#f8ecd0"
      />
      <path d="M-1300 190h2600v10h-2600z" fill="#1c0f0b" />
    </>
  );
}

function Bar(): VNode {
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

function Dungeon(): VNode {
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

const PICTURES = { town: Town, dawn: Town, fair: Fair, bar: Bar, dungeon: Dungeon };

/** Fills its box, with the children laid over it. */
export function Picture({ name, children }: { name: PictureName; children?: ComponentChildren }): VNode {
  const Drawing = PICTURES[name];
  return (
    <div class={`picture night ${name}`}>
      <svg viewBox="0 0 400 200" aria-hidden="true">
        <Drawing />
      </svg>
      {children}
    </div>
  );
}

interface BannerProps {
  readonly picture: PictureName;
  readonly title: string;
  /** On a small screen, it gives its room to what is being played. */
  readonly yields?: boolean;
  readonly children?: string;
}

/** The heading of a pastime's page. */
export function Banner({ picture, title, yields, children }: BannerProps): VNode {
  return (
    <div class={`banner ${yields ? "wide-only" : ""}`}>
      <Picture name={picture}>
        <div class="banner-words">
          <h1>{title}</h1>
          {children && <p>{children}</p>}
        </div>
      </Picture>
    </div>
  );
}
