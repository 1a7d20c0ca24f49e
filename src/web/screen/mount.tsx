// The shared screen, for a TV or a stream: large dice and words to read aloud, with nothing to press.
import "./screen.css";
import type { VNode } from "preact";
import type { Link } from "../link.ts";
import { pictureOf, screensOf } from "../pastimes/index.ts";
import { Boards } from "../pastimes/panels.tsx";
import { panelsInPlay } from "../pastimes/sitting.ts";
import { heroOf, party, view } from "../session.ts";
import { linesOf, scenesOf } from "../story.ts";
import { WaitingFor } from "../ui/acting/dock.tsx";
import { Candle } from "../ui/candle.tsx";
import { mount } from "../ui/frame.tsx";
import { HeroGlance } from "../ui/hero/hero.tsx";
import { Clock } from "../ui/hero/timeline.tsx";
import { Picture } from "../ui/pictures.tsx";
import { Lines } from "../ui/story/lines.tsx";
import { Fitted } from "./fitted.tsx";

/** More lines than this go in two columns, where there is room. */
const MOST_IN_A_COLUMN = 7;

function SharedScreen(): VNode {
  const { name, panels: all, waiting, sitting } = view.value;
  const lines = linesOf(scenesOf());
  const Stage = sitting?.ended ? undefined : screensOf(sitting?.pastime)?.stage;
  const panels = Stage || panelsInPlay().length > 0 ? panelsInPlay() : all;
  const boards = panels.length > 0 ? <Boards panels={panels} /> : Stage && <Stage />;
  return (
    <main class="tv night">
      <Picture name={pictureOf(sitting)} />
      <header class="row">
        <Candle />
        <h1 class="grow clip">{name}</h1>
        {waiting.length > 0 && <WaitingFor names={waiting.map(({ hero }) => heroOf(hero)?.name)} />}
        <Clock />
      </header>
      <div class="tv-stage">
        {boards && (
          <Fitted class="boards">
            <div class="stack">{boards}</div>
          </Fitted>
        )}
        <Fitted class={!boards && lines.length > MOST_IN_A_COLUMN ? "words long" : "words"}>
          <Lines lines={lines} fresh />
        </Fitted>
      </div>
      <ul class="tv-party" style={{ "--heroes": Math.min(8, party().length) || 1 }}>
        {party().map((hero) => (
          <li key={hero.id}>
            <HeroGlance hero={hero} />
          </li>
        ))}
      </ul>
    </main>
  );
}

/** Gives the function that takes the screen down. */
export function mountScreen(link: Link, root: HTMLElement): () => void {
  return mount(SharedScreen, link, root);
}
