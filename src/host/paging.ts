// The story, a page at a time, so that no reply and no reading of the log grows with the campaign.
import * as z from "zod/mini";
import type { Campaign, StoryEntry } from "../campaign/index.ts";
import type { Viewer } from "../kernel/index.ts";
import { checked, type Recap, recapOf } from "../requests/index.ts";
import { LIMITS } from "./quotas/limits.ts";

const number = z.int().check(z.minimum(1));
const range = z.partial(z.object({ count: number, evenings: number, before: number }));

/** The newest of the entries asked for, oldest first. The next page is those `before` its first. */
export async function logPage(campaign: Campaign, viewer: Viewer, args: unknown): Promise<StoryEntry[]> {
  const { count, before } = checked(range, args);
  const entries = await campaign.log(viewer, count && Math.min(count, LIMITS.logPage.count), before);
  let first = entries.length;
  for (let characters = 0; first > 0 && characters < LIMITS.logPage.characters; )
    characters += JSON.stringify(entries[--first]).length;
  return entries.slice(first);
}

interface RecapPage extends Recap {
  /** Present where the evenings asked for begin before this page. Ask again with it for the page before. */
  readonly before?: number;
}

/** The recap of one page of the log. */
export async function recapPage(campaign: Campaign, viewer: Viewer, args: unknown): Promise<RecapPage> {
  const { evenings, before } = checked(range, args);
  const page = await logPage(campaign, viewer, { count: LIMITS.logPage.count, before });
  const { head, world } = campaign;
  const recap = await recapOf({ head, world, log: async (_, count = 0) => page.slice(-count) }, viewer, evenings);
  const first = page[0]?.number ?? 1;
  return recap.earlier || first === 1 ? recap : { ...recap, earlier: true, before: first };
}
