// How much of the public log a channel shows. Scenes are counted by their `number` in the shared screen's log.
import type { Campaign, Head } from "../../campaign/index.ts";
import { randomText } from "../../host/platform.ts";
import type { Viewer } from "../../kernel/index.ts";

export const SCREEN: Viewer = { role: "screen" };

export interface PostingProgress {
  /** Made when posting is turned on, so that what was noted on an earlier occasion is ignored. */
  readonly run: string;
  /** Scenes with ids up to this were told before then and are never posted, except those that were `unfinished`. */
  readonly lastOld: number;
  readonly unfinished: readonly string[];
  /** The channel matched this many scenes when the log held this many `retractions`. */
  readonly matched: number;
  readonly retractions: number;
  /** No scene with a higher number has a message. */
  readonly highest: number;
}

/** Every other record adds one to the depth, and a retraction takes one off. */
function retractionsIn({ records, tip }: Head): number {
  return (records - tip.depth) / 2;
}

export function progressFromNow(campaign: Campaign): PostingProgress {
  const { head } = campaign;
  return {
    run: randomText(6),
    lastOld: head.issued["open-scene"] ?? 0,
    unfinished: campaign.view(SCREEN).unfinished.map(({ id }) => id),
    matched: head.tip.told,
    retractions: retractionsIn(head),
    highest: 0,
  };
}

/** Each retraction since puts one more scene in doubt, so that no more than those need be read again. */
export function progressAt(head: Head, progress: PostingProgress): PostingProgress {
  const retractions = retractionsIn(head);
  if (retractions === progress.retractions) return progress;
  return { ...progress, retractions, matched: Math.max(0, progress.matched - (retractions - progress.retractions)) };
}

/** How many scenes are still to be posted, checked or taken back. */
export function scenesLeft(head: Head, progress: PostingProgress): number {
  return Math.max(head.tip.told, progress.highest) - progressAt(head, progress).matched;
}

export function isNew(scene: string, { lastOld, unfinished }: PostingProgress): boolean {
  return Number(scene) > lastOld || unfinished.includes(scene);
}
