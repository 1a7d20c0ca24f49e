// Any pastime in play: its picture, whose turn it is, and what each hero has won or lost so far.
import "./outing.css";
import { Check } from "lucide-preact";
import type { VNode } from "preact";
import type { Panel } from "../../../kernel/index.ts";
import type { OutingView } from "../../../systems/pastimes/playing.ts";
import { heroOf, view } from "../../session.ts";
import { Board } from "../../ui/acting/board.tsx";
import { Crest } from "../../ui/hero/crest.tsx";
import { Picture, pictureNamed } from "../../ui/pictures.tsx";

function Goer({ hero: id, done, current }: OutingView["heroes"][number] & { current: boolean }): VNode | null {
  const hero = heroOf(id);
  if (!hero) return null;
  const changes = view.value.sitting?.changes.filter((change) => change.hero === id) ?? [];
  return (
    <li class={done ? "done" : ""} aria-current={current}>
      <Crest hero={hero} />
      {done && (
        <span class="ending" role="img" aria-label="has had their turn">
          <Check />
        </span>
      )}
      <span class="clip">{hero.name}</span>
      {changes.map(({ what, from, to }) => (
        <small key={what} class={to > from ? "gained" : ""}>
          {what} {to > from ? "+" : "−"}
          {Number(Math.abs(to - from).toFixed(2))}
        </small>
      ))}
    </li>
  );
}

export function OutingBoard({ panel }: { panel: Panel }): VNode {
  const { picture, turn, heroes } = panel.data as OutingView;
  return (
    <Board label={panel.title} class="pictured">
      <div class="outing">
        <Picture name={pictureNamed(picture)}>
          <div class="outing-words">
            <h2>{panel.title}</h2>
            <p>{panel.lines.join(" ")}</p>
          </div>
        </Picture>
      </div>
      <ol class="carousers">
        {heroes.map((each) => (
          <Goer key={each.hero} {...each} current={each.hero === turn} />
        ))}
      </ol>
    </Board>
  );
}
