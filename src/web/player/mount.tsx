// A player's phone: their heroes, the table as it goes on, and whatever is theirs to roll or choose.
import "./player.css";
import { signal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import type { Link } from "../link.ts";
import { openPlan } from "../pastimes/downtime/calendar.tsx";
import { planOf } from "../pastimes/downtime/stretch.ts";
import { panelsInPlay } from "../pastimes/sitting.ts";
import { attempt, myHeroes, view } from "../session.ts";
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

const townTab = signal<() => VNode>();

/** It is fetched when it is first opened, which keeps the page small. */
function TownTab(): VNode {
  useEffect(() => {
    attempt(async () => (townTab.value = (await import("./town-tab.tsx")).TownTab));
  }, []);
  const Fetched = townTab.value;
  return Fetched ? <Fetched /> : <p class="empty">One moment…</p>;
}

const TABS = { Now: NowTab, Bar: BarTab, Town: TownTab, Sheet: SheetTab, Story: StorySoFar };

/** What the dock holds while no question is open. */
function nextStep(onNow: boolean): VNode | undefined {
  const { waiting, unfinished, next } = view.value;
  if (next) return <NextAction action={next} />;
  if (waiting.length > 0) return undefined;
  // The GM's own questions are in no player's view, but a scene that has stopped for one is.
  if (unfinished.length > 0) return <WaitingFor names={[undefined]} />;
  const unplanned = myHeroes().find(({ id }) => planOf(id)?.planned.length === 0);
  if (!unplanned || !onNow || panelsInPlay().length > 0) return undefined;
  return <Button kind="primary" onClick={() => openPlan(unplanned.id)}>{`Plan ${unplanned.name}'s downtime`}</Button>;
}

function Seated(): VNode {
  const tab = useSignal<keyof typeof TABS>("Now");
  const Tab = TABS[tab.value];
  useFromTheTop(tab.value);
  const { waiting, next } = view.value;
  const panels = panelsInPlay();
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
        <Dock>{nextStep(tab.value === "Now")}</Dock>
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
