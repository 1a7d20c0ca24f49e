// Commands that look at a campaign and change nothing.
import { Refusal } from "../../dice/index.ts";
import { findNamed, formatClock, readNumber } from "../../kernel/index.ts";
import type { Ask, Reply } from "../../requests/index.ts";
import { backstoryOf } from "../../rules/index.ts";
import { ruleLines, settingLines, sheetLines, statusLines } from "../print/status.ts";
import { logLines } from "../print/story.ts";
import { paint, paragraph } from "../print/terminal.ts";
import type { Cli } from "../registry.ts";
import { withOrWithoutCampaign } from "../scratch.ts";

const group = "Looking";

function forGm<T>(part: T | undefined, what: string): T {
  if (part === undefined) throw new Refusal("not-allowed", `Only the GM can see ${what}.`);
  return part;
}

async function withEveryTodo(ask: Ask): Promise<Reply<"view">> {
  const view = await ask("view", {});
  return view.gm?.earlierTodos ? { ...view, gm: { ...view.gm, todos: await ask("todos", {}), earlierTodos: 0 } } : view;
}

/** Oldest first. */
async function everybody(ask: Ask): Promise<Reply<"people">["people"]> {
  forGm((await ask("view", {})).gm, "the NPCs");
  const pages = [await ask("people", { count: 200 })];
  while (pages.length < (pages[0]?.pages ?? 0)) pages.push(await ask("people", { count: 200, page: pages.length + 1 }));
  return pages.flatMap(({ people }) => people).reverse();
}

export function addReadingCommands(cli: Cli): void {
  cli
    .command("status [names...]", {
      group,
      help: "Show the party, the clock, what ends when, and any open question. With names, it shows those heroes in full.",
      examples: ["status", "status Ada", "status --as Ada", "status --json"],
    })
    .action(async (names: readonly string[]) => {
      const session = cli.session();
      const view = await session.withCampaign(withEveryTodo);
      const named = names.map((name) => findNamed("hero", name, view.characters, (hero) => hero.name));
      if (named.length === 0) session.show({ ...view, story: undefined }, () => statusLines(view));
      else session.show({ ...view, characters: named, story: undefined }, () => sheetLines(named, view));
    });

  cli
    .command("log", {
      group,
      help: "Show the story so far.",
      examples: ["log", "log --last 5 --why", "log --all --as Ada"],
    })
    .option("--last <n>", "how many entries", "40")
    .option("--all", "every entry")
    .action(async ({ last, all }: { last: string; all?: boolean }) => {
      const session = cli.session();
      const count = all ? Number.MAX_SAFE_INTEGER : readNumber(last, "--last", 1, 1e9);
      const entries = await session.withCampaign((ask) => ask("log", { count }));
      session.show({ entries }, () => logLines(entries, !!session.globals.why));
    });

  cli
    .command("npcs", { group, help: "List your notes on everybody, oldest first.", examples: ["npcs"] })
    .action(async () => {
      const session = cli.session();
      const npcs = await session.withCampaign(everybody);
      const lines = npcs.flatMap(({ name, role, at = 0, ...notes }) => [
        `${paint("bold", name)}  ${paint("dim", [role, formatClock(at)].filter(Boolean).join("; "))}`,
        ...backstoryOf(notes).map((text) => paragraph(text, undefined, "  ")),
      ]);
      session.show({ npcs }, () => (lines.length > 0 ? lines : ["The party has met nobody yet."]));
    });

  cli
    .command("settings", { group, help: "List the settings, each with its Ruling.", examples: ["settings"] })
    .action(async () => {
      const session = cli.session();
      const [view, guide] = await session.withCampaign((ask) => Promise.all([ask("view", {}), ask("guide", {})]));
      session.show({ settings: forGm(view.gm, "the settings").settings }, () => settingLines(guide));
    });

  cli
    .command("rules", {
      group,
      help: "Show the rules as played, their Rulings and their sources.",
      examples: ["rules"],
    })
    .action(async () => {
      const session = await withOrWithoutCampaign(cli.session());
      const [guide, credits] = await session.withCampaign((ask) => Promise.all([ask("guide", {}), ask("credits", {})]));
      session.show({ systems: guide, credits }, () => ruleLines(guide, credits));
    });
}
