// What the pages of the pastimes have in common: a setting out, and an ending with each hero's changes.
import { signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { SittingView } from "../../campaign/index.ts";
import { recall, remember } from "../device-memory.ts";
import { type Playing, playing } from "../pastimes/sitting.ts";
import { useGuide, view } from "../session.ts";
import { scenesOf } from "../story.ts";
import { Dock } from "../ui/acting/dock.tsx";
import { Button, Card, Fold } from "../ui/controls.tsx";
import { useFromTheTop } from "../ui/from-the-top.ts";
import { Changes } from "../ui/hero/changes.tsx";
import { Entries } from "../ui/story/entries.tsx";
import { Telling } from "../ui/story/telling.tsx";
import { TodosOf } from "./notes-page.tsx";

/** By campaign, the id of the sitting whose ending this device has put away. */
const away = signal<Readonly<Record<string, string>>>({});

function putAwayId(): string | undefined {
  const { name } = view.value;
  return away.value[name] ?? recall(`put-away.${name}`);
}

function putAway(sitting: SittingView | undefined): void {
  const { name } = view.value;
  away.value = { ...away.value, [name]: String(sitting?.id ?? "") };
  remember(`put-away.${name}`, away.value[name] ?? "");
}

/** An ending that is undone has not been put away when it comes again. */
export function useFreshEndings(): void {
  const { sitting } = view.value;
  const outdated = !!putAwayId() && !(sitting?.ended && String(sitting.id) === putAwayId());
  useLayoutEffect(() => {
    if (outdated) putAway(undefined);
  }, [outdated]);
}

interface PlayingOrEnded extends Playing {
  /** Its sitting, from when it ends until it is put away. */
  readonly ending?: SittingView;
}

export function usePastime(id: string): PlayingOrEnded {
  const now = playing(id);
  const { sitting, underWay } = now;
  const ending = !underWay && sitting?.ended && String(sitting.id) !== putAwayId() ? sitting : undefined;
  useFromTheTop(underWay ? "under way" : !!ending);
  return { ...now, ending };
}

/** The sitting's scenes before those being told: the last few while it goes on, and all of them once it has ended. */
export function Earlier({ sitting }: { sitting: SittingView | undefined }): VNode | null {
  const told = sitting?.closing ?? view.value.now;
  const before = sitting?.scenes.filter((id) => !told.includes(id)) ?? [];
  const scenes = scenesOf(before).slice(sitting?.ended ? 0 : -5);
  if (scenes.length === 0) return null;
  return (
    <Card title="Earlier">
      <Entries scenes={scenes} />
    </Card>
  );
}

interface EndingProps {
  readonly sitting: SittingView;
  /** The button that leads to setting out again. */
  readonly again: string;
  readonly children?: ComponentChildren;
}

export function Ending({ sitting, again, children }: EndingProps): VNode {
  return (
    <>
      <Telling scenes={scenesOf(sitting.closing)} />
      <Changes sitting={sitting} />
      <TodosOf sitting={sitting} />
      {children}
      <Dock>
        <a class="button primary" href="#table">
          Back to the table
        </a>
        <Button onClick={() => putAway(sitting)}>{again}</Button>
      </Dock>
    </>
  );
}

export function HowItPlays({ pastime }: { pastime: string }): VNode {
  const guides = useGuide().filter((system) => system.pastime === pastime);
  return (
    <Fold summary="How it plays">
      {guides
        .flatMap(({ about }) => about.split("\n\n"))
        .map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
      {guides.map(
        ({ credit }) =>
          credit && (
            <p key={credit} class="soft">
              After {credit}.
            </p>
          ),
      )}
    </Fold>
  );
}
