// The morning after a night out arrives whole, and is told a waking at a time. Every screen keeps the same pace.
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { View } from "../campaign/index.ts";
import type { Line } from "../kernel/index.ts";
import { pageState } from "./session.ts";
import { lastScene, sceneNumber } from "./story.ts";

const PAUSE_MS = 1500;
/** About as fast as a GM reads aloud. */
const MS_A_LETTER = 45;

/** The parts still to come. Each is one line to read aloud, with the bookkeeping that follows it. */
const untold = signal<readonly (readonly Line[])[]>([]);
const told = new Set<string | undefined>();
let timer: ReturnType<typeof setTimeout> | undefined;

export const isWaking: ReadonlySignal<boolean> = computed(() => untold.value.length > 0);

const isSpoken = ({ tone = "story", secret, text }: Line): boolean => tone === "story" && !secret && text !== "";

function partsOf(lines: readonly Line[]): Line[][] {
  const parts: Line[][] = [[]];
  for (const line of lines) {
    if (isSpoken(line) && parts.at(-1)?.some(({ tone }) => tone !== "heading")) parts.push([]);
    parts.at(-1)?.push(line);
  }
  return parts;
}

function tellNext(): void {
  const [now, ...later] = untold.peek();
  timer = now && setTimeout(tellNext, PAUSE_MS + MS_A_LETTER * (now.find(isSpoken)?.text.length ?? 0));
  if (!now) return;
  told.add(now[0]?.text);
  untold.value = later;
}

export function tellTheRest(): void {
  clearTimeout(timer);
  timer = undefined;
  for (const [first] of untold.peek()) told.add(first?.text);
  untold.value = [];
}

export function toldSoFar(lines: readonly Line[]): readonly Line[] {
  const hidden = new Set(untold.value.flat().map(({ text }) => text));
  return lines.filter(({ text }) => !hidden.has(text));
}

/** The morning, if it is what is being told, whether finished or waiting for a real die. */
function morningIn({ pending, unfinished, story }: View): readonly Line[] | undefined {
  const scene =
    pending.length > 0 ? { system: unfinished.at(-1)?.system, lines: pending, opens: undefined } : lastScene(story);
  const headed = scene?.system === "carousing" && !scene.opens && scene.lines.some(({ tone }) => tone === "heading");
  return headed ? scene.lines : undefined;
}

/** Paces the morning of a night that this page has watched. Gives the function that stops it. */
export function paceMornings(): () => void {
  let night: { readonly campaign: string; readonly scene: number } | undefined;
  const stop = pageState.subscribe(({ view }) => {
    if (!view) return;
    const morning = morningIn(view);
    if (morning && night?.campaign === view.name && sceneNumber() > night.scene) {
      untold.value = partsOf(morning).filter(([first]) => !told.has(first?.text));
      // Nobody chooses blind.
      const choosing = view.waiting.some(({ mine, roll }) => mine && !roll);
      if (choosing || matchMedia("(prefers-reduced-motion: reduce)").matches) tellTheRest();
      else if (timer === undefined) tellNext();
      return;
    }
    tellTheRest();
    told.clear();
    const out = view.panels.some(({ system }) => system === "carousing");
    night = out ? { campaign: view.name, scene: sceneNumber() } : undefined;
  });
  return () => {
    stop();
    tellTheRest();
  };
}
