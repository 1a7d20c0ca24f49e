// A player's phone: their heroes, the table as it goes on, and whatever is theirs to roll or choose.
import "./player.css";
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import type { Link } from "../link.ts";
import { myHeroes, view } from "../session.ts";
import { NextAction } from "../ui/acting/actions.tsx";
import { Dock, WaitingFor } from "../ui/acting/dock.tsx";
import { FixDieButton } from "../ui/acting/fix-die.tsx";
import { Button } from "../ui/controls.tsx";
import { mount } from "../ui/frame.tsx";
import { useFromTheTop } from "../ui/from-the-top.ts";
import { RealDiceButton } from "../ui/hero/real-dice.tsx";
import { Clock } from "../ui/hero/timeline.tsx";
import { StorySoFar } from "../ui/story/entries.tsx";
import { BarTab } from "./bar-tab.tsx";
import { Join, News } from "./join.tsx";
import { NowTab } from "./now-tab.tsx";
import { SheetTab } from "./sheet-tab.tsx";

const TABS = { Now: NowTab, Bar: BarTab, Sheet: SheetTab, Story: StorySoFar };

function Seated(): VNode {
  const tab = useSignal<keyof typeof TABS>("Now");
  const Tab = TABS[tab.value];
  useFromTheTop(tab.value);
  const { panels, waiting, unfinished, next } = view.value;
  // The GM's own questions are in no player's view, but a scene that has stopped for one is.
  const gmsTurn = unfinished.length > 0 && waiting.length === 0;
  const asked = waiting.find(({ mine }) => mine);
  const myTurn = asked !== undefined || next !== undefined;
  // Nobody should choose without seeing what led to the question.
  useLayoutEffect(() => {
    const inSight = tab.value === "Bar" && asked?.pastime === "bar" && panels.length === 0;
    const typing = document.activeElement instanceof HTMLInputElement;
    if ((myTurn || panels.length > 0) && !inSight && !typing) tab.value = "Now";
    document.title = myTurn ? "Your turn · Small Hours" : "Small Hours";
  }, [asked?.id, myTurn, panels.length]);
  useEffect(() => {
    if (myTurn) navigator.vibrate?.(60);
  }, [myTurn]);
  return (
    <div class="player">
      <header class="row">
        <h1 class="grow">
          <span class="unseen">{view.value.name}, </span>
          <Clock />
        </h1>
        <FixDieButton />
        <RealDiceButton who={myHeroes().map(({ id }) => id)} />
      </header>
      <nav class="segments" aria-label="Pages">
        {(Object.keys(TABS) as (keyof typeof TABS)[]).map((name) => (
          <Button
            key={name}
            kind="quiet"
            pressed={name === tab.value}
            onClick={() => {
              tab.value = name;
            }}
          >
            {name}
          </Button>
        ))}
      </nav>
      <main class="stack">
        <News />
        <Tab />
        <Dock>{next ? <NextAction action={next} /> : gmsTurn && <WaitingFor names={[undefined]} />}</Dock>
      </main>
    </div>
  );
}

function PlayerScreen(): VNode {
  return myHeroes().length > 0 ? <Seated /> : <Join />;
}

export function mountPlayer(link: Link, root: HTMLElement): () => void {
  return mount(PlayerScreen, link, root);
}
