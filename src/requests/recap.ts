// The story as prose: what was read aloud, in chapters, without the dice or the bookkeeping.

import type { Campaign } from "../campaign/campaign.ts";
import type { StoryEntry, ToldLine } from "../campaign/views/story.ts";
import { storyForChat } from "../formats/chat.ts";
import type { Chapter, Passage } from "../formats/story-text.ts";
import {
  afterStep,
  beginsAnother,
  DAY,
  fileStem,
  formatClock,
  HOUR,
  type Line,
  listOf,
  netChanges,
  repeated,
  type SheetChange,
  type Sitting,
  type Viewer,
  type World,
} from "../kernel/index.ts";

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

/** Each heading with the lines beneath it. */
function sectionsOf(lines: readonly ToldLine[]): ToldLine[][] {
  const sections: ToldLine[][] = [];
  for (const line of lines) {
    const last = sections.at(-1);
    if (last && line.tone !== "heading") last.push(line);
    else sections.push([line]);
  }
  return sections;
}

/** The entry with only the lines that tell the story. Under a hero's heading that has none, their bookkeeping does. */
function asTold(entry: StoryEntry, { rules }: World): StoryEntry {
  const scoreRolls = rules.systems.find(({ id }) => id === entry.system)?.scoreRolls ?? [];
  const isTold = ({ text, tone, rolls = [] }: Line): boolean =>
    text !== "" && tone !== "note" && !rolls.some(({ label }) => scoreRolls.includes(label));
  const lines = sectionsOf(entry.lines).flatMap((section) => {
    const told = section.filter(isTold);
    const [{ tone, hero } = {}, story] = told;
    const bare = tone === "heading" && hero !== undefined && !story;
    return bare ? section.filter((line) => line.text !== "" && line.hero === hero) : told;
  });
  return { ...entry, lines };
}

/** A sitting, from its opening to its end, or what happened between sittings on one evening. */
interface Part {
  readonly entries: StoryEntry[];
  readonly title?: string;
  /** Counts up. A sitting's evening takes in what follows it, until another opens or the day turns. */
  readonly evening: number;
}

function partsOf(entries: readonly StoryEntry[]): Part[] {
  const parts: Part[] = [];
  let sitting: Sitting | null = null;
  for (const entry of entries) {
    const [part, last] = [parts.at(-1), parts.at(-1)?.entries.at(-1)];
    const opens = entry.opens && beginsAnother(sitting, entry.opens.pastime) ? entry.opens : undefined;
    const over = !sitting || sitting.ended !== undefined;
    const turns = !last || (over && eveningOf(last) !== eveningOf(entry)) || (!!opens && !!sitting && over);
    if (part && !opens && !turns && !(over && part.title)) part.entries.push(entry);
    else parts.push({ entries: [entry], title: opens?.title, evening: (part?.evening ?? 0) + Number(turns) });
    sitting = afterStep(sitting, entry);
  }
  return parts;
}

/** The parts of the latest evenings that have something to tell. */
async function latest(campaign: Story, viewer: Viewer, evenings: number): Promise<{ parts: Part[]; earlier: boolean }> {
  for (let count = 256; ; count *= 4) {
    const entries = (await campaign.log(viewer, count)).map((entry) => asTold(entry, campaign.world));
    const whole = entries.length < count;
    // What comes before the first opening may be the middle of a long sitting, which is all one evening.
    const sure = whole ? entries : entries.slice(entries.findIndex(({ opens }) => opens));
    const parts = partsOf(sure).filter((part) => part.entries.some(({ lines }) => lines.length > 0));
    const before = [...new Set(parts.map(({ evening }) => evening))].at(-evenings - 1);
    if (before !== undefined) return { parts: parts.filter(({ evening }) => evening > before), earlier: true };
    if (whole) return { parts, earlier: false };
  }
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

/** A hero's lines run on, as do short ones about each hero in turn. A secret never runs on with what players heard, nor one day with another. */
function runsOn(above: Line, line: Line, inOneEntry: boolean): boolean {
  if (!above.secret !== !line.secret || line.at - above.at >= DAY) return false;
  return above.hero === line.hero || (inOneEntry && isAside(above) && isAside(line));
}

function proseOf(entries: readonly StoryEntry[]): Passage[] {
  const passages: Passage[] = [];
  let above: Line | undefined;
  for (const { lines, opens } of entries) {
    const told = lines.filter((each) => each.text !== opens?.title);
    const whole = told.reduce((length, { text }) => length + text.length, 0);
    for (const [index, line] of told.entries()) {
      const text = repeated(line.text, line.times);
      const kind = line.tone === "heading" ? "heading" : "prose";
      const last = passages.at(-1);
      const goesOn = kind === "prose" && last?.kind === "prose" && above && runsOn(above, line, index > 0);
      // A paragraph breaks between entries rather than within one.
      if (goesOn && last.text.length + (index > 0 ? text.length : whole) < LONGEST_PARAGRAPH)
        passages[passages.length - 1] = { ...last, text: `${last.text} ${text}` };
      else passages.push({ text, kind, ...(line.secret && { secret: true }) });
      above = line;
    }
  }
  return withoutRepeats(passages);
}

function talliesOf(entries: readonly StoryEntry[], { state }: World): Passage[] {
  const changes = entries.reduce((net: readonly SheetChange[], entry) => netChanges(net, entry, false), []);
  return state.heroes.flatMap(({ id, name }): Passage[] => {
    const moved = changes.flatMap(({ hero, what, from, to }) => (hero === id ? `${what} from ${from} to ${to}` : []));
    return moved.length > 0 ? [{ kind: "tally", text: `${name}: ${listOf(moved)}.` }] : [];
  });
}

/** Built only from the viewer's own log, so a player's recap cannot hold a secret. */
export async function recapOf(campaign: Story, viewer: Viewer, evenings: number = USUAL_EVENINGS): Promise<Recap> {
  const { storyMarkdown } = await import("../formats/story-text.ts");
  const { parts, earlier } = await latest(campaign, viewer, evenings);
  const chapters = parts.map(({ entries, title }, index): Chapter => {
    const [{ opens }] = entries as [StoryEntry];
    const [first] = entries.flatMap(({ lines }) => lines) as [ToldLine];
    return {
      title: title ?? (index === 0 ? "The evening" : "Later"),
      time: formatClock((opens ?? first).at),
      passages: [...proseOf(entries), ...talliesOf(entries, campaign.world)],
    };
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
