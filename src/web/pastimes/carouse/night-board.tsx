// A carousing night: whose turn it is, their dice, and a token on each hazard.
import { BedDouble, Flame, type LucideIcon, Zap } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Panel, Roll } from "../../../kernel/index.ts";
import type { NightNow } from "../../../systems/carousing/night-state.ts";
import type { Ending } from "../../../systems/carousing/turn.ts";
import { heroOf, view } from "../../session.ts";
import { Board, Tokens } from "../../ui/acting/board.tsx";
import { Crest } from "../../ui/hero/crest.tsx";
import { Die, Throw } from "../../ui/story/dice.tsx";
import { tumble } from "../../ui/story/motion.ts";

const ENDINGS: Readonly<Record<Ending, { icon: LucideIcon; words: string }>> = {
  stopped: { icon: BedDouble, words: "in bed" },
  wild: { icon: Flame, words: "ran wild" },
  bust: { icon: Zap, words: "bust" },
};

function Carouser({ id, night }: { id: string; night: NightNow }): VNode | null {
  const hero = heroOf(id);
  const ending = night.endings[id] && ENDINGS[night.endings[id]];
  if (!hero) return null;
  return (
    <li class={ending ? "done" : ""} aria-current={id === night.roller}>
      <Crest hero={hero} />
      {ending && (
        <span class="ending" role="img" aria-label={ending.words} title={ending.words}>
          <ending.icon />
        </span>
      )}
      <span class="clip">{hero.name}</span>
      <small>{hero.luck} luck</small>
    </li>
  );
}

function Thrown({ id, roll }: { id: string; roll: Roll }): VNode {
  const dice = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => tumble(dice.current as Element), [id, roll.sum]);
  return (
    <div ref={dice} class="big-dice">
      <Throw roll={roll} />
    </div>
  );
}

export function NightBoard({ panel }: { panel: Panel }): VNode {
  const night = panel.data as NightNow;
  const thrown = view.value.sitting?.throw;
  return (
    <Board label="The night">
      <ol class="carousers">
        {night.carousers.map((id) => (
          <Carouser key={id} id={id} night={night} />
        ))}
      </ol>
      <div class="turn">
        <div class="grow">
          <h2>{panel.title}</h2>
          <p>{panel.lines.join(" ")}</p>
        </div>
        {!night.roller ? null : thrown ? (
          <Thrown {...thrown} />
        ) : (
          <div class="big-dice idle">
            <Die sides={6} face={3} pips />
            <Die sides={6} face={4} pips />
          </div>
        )}
      </div>
      {panel.tokens && <Tokens tokens={panel.tokens} />}
    </Board>
  );
}
