// The pastimes that have screens of their own. Any other is drawn by the general ones, from its panel and its sitting.
import type { VNode } from "preact";
import type { SittingView } from "../../campaign/index.ts";
import type { Panel } from "../../kernel/index.ts";
import { type PictureName, pictureNamed } from "../ui/pictures.tsx";
import { MatchBoard, OpenCounter } from "./bar/bar.tsx";
import { NightBoard } from "./carouse/night-board.tsx";
import { Calendar } from "./downtime/calendar.tsx";
import { DOWNTIME } from "./downtime/stretch.ts";
import { OutingBoard } from "./play/outing-board.tsx";
import { DOCUMENTS } from "./sitting.ts";

interface PastimeScreens {
  /** As views name it. */
  readonly id: string;
  readonly name: string;
  readonly words: string;
  readonly picture: PictureName;
  /** The picture once its sitting has ended. */
  readonly after?: PictureName;
  /** Draws its panel, for every viewer. */
  readonly board?: (props: { panel: Panel }) => VNode;
  /** What the shared screen shows of its sitting while it has no panel. */
  readonly stage?: () => VNode;
}

/** `pages.ts` gives each the GM's page, apart from this list so that phones do not load those. */
export const PASTIMES = [
  { id: "carousing", name: "Carouse", words: "Push your luck", picture: "town", after: "dawn", board: NightBoard },
  { id: "revels", name: "Revel", words: "Idle days, for boons", picture: "fair" },
  { id: "bar", name: "The bar", words: "Rounds and contests", picture: "bar", board: MatchBoard, stage: OpenCounter },
  { id: "dungeon-sleep", name: "Dungeon sleep", words: "A night in the dark", picture: "dungeon" },
] as const satisfies readonly PastimeScreens[];

export function screensOf(pastime: string | undefined): PastimeScreens | undefined {
  return PASTIMES.find(({ id }) => id === pastime);
}

export function boardOf(pastime: string): PastimeScreens["board"] {
  if (pastime === DOWNTIME) return Calendar;
  return pastime === DOCUMENTS ? OutingBoard : screensOf(pastime)?.board;
}

/** The picture for the sitting. */
export function pictureOf(sitting: SittingView | undefined): PictureName {
  if (sitting?.played) return pictureNamed(sitting.played.picture);
  const { picture = "town", after = picture } = screensOf(sitting?.pastime) ?? {};
  return sitting?.ended ? after : picture;
}
