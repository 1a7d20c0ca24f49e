// The story as prose: what was read aloud, in chapters, without the dice or the bookkeeping.

import type { Campaign } from "../campaign/campaign.ts";
import type { StoryEntry } from "../campaign/views/story.ts";
import type { Chapter, Passage } from "../formats/story-text.ts";
import { DAY, fileStem, HOUR, type Line, listOf, type Viewer, type World } from "../kernel/index.ts";

export interface Recap {
  readonly title: string;
  readonly chapters: readonly Chapter[];
  /** Whether there are evenings before these. */
  readonly earlier: boolean;
  readonly fileName: string;
  readonly markdown: string;
  /** Only in the players' version. */
  readonly chat?: string;
}

/** A campaign, or one page of its log. */
type Story = Pick<Campaign, "head" | "world" | "log">;

export const USUAL_EVENINGS = 7;
const LONGEST_PARAGRAPH = 450;
const LONGEST_ASIDE = 90;

/** An evening runs from noon to noon on the game's clock. */
function eveningOf({ at }: StoryEntry): number {
  return Math.floor((at - 12 * HOUR) / DAY);
}

/** The entry with only the lines that tell the story. */
function asTold(entry: StoryEntry, { rules }: World): StoryEntry {
  const scoreRolls = rules.systems.find(({ id }) => id === entry.system)?.scoreRolls ?? [];
  const isTold = ({ text, tone, rolls = [] }: Line): boolean =>
    text !== "" && tone !== "note" && !rolls.some(({ label }) => scoreRolls.includes(label));
  return { ...entry, lines: entry.lines.filter(isTold) };
}

/** The entries of the latest evenings that have something to tell. */
async function latest(
  campaign: Story,
  viewer: Viewer,
  evenings: number,
): Promise<{ entries: StoryEntry[]; earlier: boolean }> {
  for (let count = 256; ; count *= 4) {
    const entries = (await campaign.log(viewer, count)).map((entry) => asTold(entry, campaign.world));
    const told = [...new Set(entries.filter(({ lines }) => lines.length > 0).map(eveningOf))];
    const before = told.at(-evenings - 1);
    if (before !== undefined) return { entries: entries.filter((entry) => eveningOf(entry) > before), earlier: true };
    if (entries.length < count) return { entries, earlier: false };
  }
}

/** A part of the story that a system opened stays whole. Whatever happens between parts goes by evenings. */
function partsOf(entries: readonly StoryEntry[]): StoryEntry[][] {
  const parts: StoryEntry[][] = [];
  for (const entry of entries) {
    const [first, last] = [parts.at(-1)?.[0], parts.at(-1)?.at(-1)];
    if (!first || entry.opens || (last && eveningOf(last) !== eveningOf(entry))) parts.push([entry]);
    else parts.at(-1)?.push(entry);
  }
  return parts;
}

function repeated(text: string, times: number = 1): string {
  return times > 1 ? `${text} (${times} times)` : text;
}

/** A run of passages that say the same, such as rounds in which nobody is the worse, is told once. */
function withoutRepeats(passages: readonly Passage[]): Passage[] {
  const runs: { passage: Passage; times: number }[] = [];
  for (const passage of passages) {
    const run = runs.at(-1);
    if (run?.passage.text === passage.text && run.passage.secret === passage.secret) run.times++;
    else runs.push({ passage, times: 1 });
  }
  return runs.map(({ passage, times }) => ({ ...passage, text: repeated(passage.text, times) }));
}

function isAside({ hero, text }: Line): boolean {
  return hero !== undefined && text.length <= LONGEST_ASIDE;
}

/** A hero's lines run on, as do short ones about each hero in turn. A secret never runs on with what players heard. */
function runsOn(above: Line, line: Line, inOneEntry: boolean): boolean {
  if (!above.secret !== !line.secret) return false;
  return above.hero === line.hero || (inOneEntry && isAside(above) && isAside(line));
}

function proseOf(entries: readonly StoryEntry[]): Passage[] {
  const passages: Passage[] = [];
  let above: Line | undefined;
  for (const { lines, opens } of entries) {
    for (const line of lines.filter((each) => each.text !== opens)) {
      const text = repeated(line.text, line.times);
      const kind = line.tone === "heading" ? "heading" : "prose";
      const last = passages.at(-1);
      const goesOn = kind === "prose" && last?.kind === "prose" && above && runsOn(above, line, lines.includes(above));
      if (goesOn && last.text.length + text.length < LONGEST_PARAGRAPH)
        passages[passages.length - 1] = { ...last, text: `${last.text} ${text}` };
      else passages.push({ text, kind, ...(line.secret && { secret: true }) });
      above = line;
    }
  }
  return withoutRepeats(passages);
}

function talliesOf(entries: readonly StoryEntry[], { state }: World): Passage[] {
  const changes = entries.flatMap((entry) => entry.changes);
  return state.heroes.flatMap(({ id, name }): Passage[] => {
    const net = new Map<string, { from: number; to: number }>();
    for (const { hero, what, from, to } of changes)
      if (hero === id) net.set(what, { from: net.get(what)?.from ?? from, to });
    const moved = [...net].flatMap(([what, { from, to }]) => (from === to ? [] : `${what} from ${from} to ${to}`));
    return moved.length > 0 ? [{ kind: "tally", text: `${name}: ${listOf(moved)}.` }] : [];
  });
}

/** Built only from the viewer's own log, so a player's recap cannot hold a secret. */
export async function recapOf(campaign: Story, viewer: Viewer, evenings: number = USUAL_EVENINGS): Promise<Recap> {
  const { storyForChat, storyMarkdown } = await import("../formats/story-text.ts");
  const { entries, earlier } = await latest(campaign, viewer, evenings);
  const chapters = partsOf(entries).flatMap((part, index): Chapter[] => {
    const prose = proseOf(part);
    const [{ opens, time }] = part as [StoryEntry];
    const title = opens ?? (index === 0 ? "The evening" : "Later");
    return prose.length > 0 || opens ? [{ title, time, passages: [...prose, ...talliesOf(part, campaign.world)] }] : [];
  });
  const gm = viewer.role === "gm";
  const title = campaign.head.name;
  return {
    title,
    chapters,
    earlier,
    fileName: `${fileStem(title)}-recap${gm ? "-gm" : ""}.md`,
    markdown: storyMarkdown(title, chapters),
    chat: gm ? undefined : storyForChat(chapters),
  };
}
