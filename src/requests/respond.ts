// Everything that a front end can ask of a campaign, as JSON in and JSON out. The command line, the server and the
// offline page all go through here, so input is checked once and access is decided once.
import * as z from "zod/mini";
import { backUp } from "../campaign/backup.ts";
import type { Campaign } from "../campaign/campaign.ts";
import { askOdds } from "../campaign/odds.ts";
import { guideOf, suitedTo } from "../campaign/views/guide.ts";
import { Refusal } from "../dice/index.ts";
import { EXPORT_NAMES } from "../formats/export-formats.ts";
import { READ_AS } from "../formats/readings.ts";
import { GM, type Viewer } from "../kernel/index.ts";
import { pastimeProblems, peoplePage, rowStepProblems } from "../rules/index.ts";
import { checkText, stepTermsOf } from "./drafts.ts";
import { exportPastime } from "./exporting.ts";
import { previewImport } from "./importing.ts";
import { recapOf } from "./recap.ts";
import { listTables, viewTable } from "./table-views.ts";
import { viewTown } from "./town-view.ts";

interface Handler<Args, Reply> {
  readonly args: z.ZodMiniType<Args>;
  reply(campaign: Campaign, args: Args, viewer: Viewer): Reply;
}

function handler<Args, Reply>(args: z.ZodMiniType<Args>, reply: Handler<Args, Reply>["reply"]): Handler<Args, Reply> {
  return { args, reply };
}

/** A request that only the GM may make. `what` finishes "Only the GM can". */
function forGm<Args, Reply>(
  what: string,
  args: z.ZodMiniType<Args>,
  reply: (campaign: Campaign, args: Args) => Reply,
): Handler<Args, Reply> {
  return handler(args, (campaign, given, viewer) => {
    if (viewer.role !== "gm") throw new Refusal("not-allowed", `Only the GM can ${what}.`);
    return reply(campaign, given);
  });
}

const name = z.string().check(z.maxLength(300));
const typed = z.union([name, z.number()]);
const count = z.int().check(z.minimum(1));

const act = z.discriminatedUnion("do", [
  z.object({
    do: z.literal("run"),
    command: name,
    input: z.optional(z.record(name, z.unknown())),
    step: z.optional(z.int()),
  }),
  z.object({ do: z.literal("answer"), value: typed, question: z.optional(name) }),
  z.object({ do: z.literal("cancel"), question: z.optional(name) }),
  z.object({ do: z.literal("undo"), target: z.optional(name) }),
  z.object({ do: z.literal("redo") }),
  z.object({ do: z.literal("fix"), value: typed, die: z.optional(z.int()), target: z.optional(name) }),
]);

const actOptions = z.partial(
  z.object({
    dice: z.readonly(z.array(typed)),
    choices: z.readonly(z.array(name)),
    seed: z.int(),
    realDice: z.union([z.boolean(), z.readonly(z.array(name))]),
    paced: z.boolean(),
    token: z.string().check(z.maxLength(64)),
  }),
);

const file = z.object({
  text: z.string(),
  fileName: z.optional(name),
  readAs: z.optional(z.readonly(z.array(z.enum(READ_AS)))),
});

const HANDLERS = {
  act: handler(z.object({ act, options: z.optional(actOptions) }), (campaign, args, viewer) =>
    campaign.act(args.act, args.options, viewer),
  ),
  look: handler(
    z.object({ command: name, input: z.optional(z.record(name, z.unknown())) }),
    (campaign, { command, input = {} }, viewer) => campaign.look(command, input, viewer),
  ),
  view: handler(z.object({}), (campaign, _, viewer) => campaign.view(viewer)),
  log: handler(z.partial(z.object({ count, before: count })), (campaign, args, viewer) =>
    campaign.log(viewer, args.count, args.before),
  ),
  odds: handler(
    z.object({ question: name, input: z.optional(z.record(name, z.unknown())), figures: z.optional(z.boolean()) }),
    (campaign, args, viewer) => askOdds(campaign, viewer, args.question, args.input ?? {}, args.figures),
  ),
  guide: handler(z.object({}), (campaign, _, viewer) => guideOf(viewer, campaign.worldFor(viewer))),
  suited: handler(z.object({ heroes: z.readonly(z.array(name)) }), (campaign, { heroes }, viewer) =>
    suitedTo(viewer, campaign.worldFor(viewer), heroes),
  ),
  credits: handler(z.object({}), ({ world }) => world.rules.credits),
  recap: handler(z.partial(z.object({ players: z.boolean(), evenings: count })), (campaign, args, viewer) =>
    recapOf(campaign, args.players ? { role: "screen" } : viewer, args.evenings),
  ),
  town: handler(z.object({}), (campaign, _, viewer) => viewTown(campaign.worldFor(viewer), viewer)),
  people: handler(
    z.partial(
      z.object({ id: count, search: name, town: name, hero: name, page: count, count: count.check(z.maximum(200)) }),
    ),
    (campaign, args, viewer) => peoplePage(campaign.worldFor(viewer), viewer.role === "gm", args),
  ),
  "town-notes": forGm("export the town", z.partial(z.object({ players: z.boolean() })), async (campaign, { players }) =>
    (await import("./town-notes.ts")).townNotesOf(campaign, players ? { role: "screen" } : GM),
  ),
  todos: forGm("see the to-dos", z.object({}), (campaign) => campaign.worldFor(GM).state.todos),
  tables: forGm("see the tables", z.object({}), ({ world }) => listTables(world)),
  table: forGm("see the tables", z.object({ table: name }), ({ world }, { table }) => viewTable(world, table)),
  "preview-import": forGm(
    "import",
    z.extend(file, {
      replace: z.optional(name),
      keepBoth: z.optional(z.boolean()),
      effects: z.optional(z.union([z.literal("all"), z.readonly(z.array(count))])),
    }),
    ({ world }, { text, ...options }) => previewImport(world, text, options),
  ),
  "import-readings": forGm("import", file, async (_, { text, fileName, readAs }) =>
    (await import("../formats/index.ts")).readingsIn(text, fileName, readAs),
  ),
  export: forGm("export a table", z.object({ table: name, format: z.enum(EXPORT_NAMES) }), async ({ world }, args) =>
    (await import("../formats/index.ts")).writeTable(world.table(args.table), args.format),
  ),
  "export-pastime": forGm(
    "export a pastime",
    z.object({ pastime: name, draft: z.optional(z.unknown()) }),
    ({ world }, { pastime, draft }) => exportPastime(world, pastime, draft),
  ),
  "step-terms": forGm("make a pastime", z.object({}), ({ world }) => stepTermsOf(world)),
  "check-pastime": forGm("make a pastime", z.object({ pastime: z.unknown() }), ({ world }, { pastime }) =>
    pastimeProblems(pastime, world),
  ),
  "check-pastime-text": forGm("make a pastime", z.object({ text: z.string() }), ({ world }, { text }) =>
    checkText(world, text),
  ),
  "check-row": forGm("change a table", z.object({ steps: z.readonly(z.array(z.unknown())) }), ({ world }, { steps }) =>
    rowStepProblems(steps, world),
  ),
  backup: forGm("make a backup", z.object({}), ({ store, head }) => backUp(store, head)),
};

export type RequestName = keyof typeof HANDLERS;
export const REQUEST_NAMES = Object.keys(HANDLERS) as readonly RequestName[];
export type RequestArgs<Name extends RequestName> = z.infer<(typeof HANDLERS)[Name]["args"]>;
export type Reply<Name extends RequestName> = Awaited<ReturnType<(typeof HANDLERS)[Name]["reply"]>>;

/** A way to reach one campaign as one viewer, in this process or another. */
export type Ask = <Name extends RequestName>(name: Name, args: RequestArgs<Name>) => Promise<Reply<Name>>;

/** Answers a request that nobody has checked yet. */
export async function respond(campaign: Campaign, viewer: Viewer, request: string, args: unknown): Promise<unknown> {
  if (!Object.hasOwn(HANDLERS, request))
    throw new Refusal("bad-input", "That request is not one that Small Hours knows. Reload and retry.");
  const found: Handler<unknown, unknown> = HANDLERS[request as RequestName];
  return found.reply(campaign, checked(found.args, args), viewer);
}

/** What a front end sent, if it has the shape that it should. */
export function checked<T>(shape: z.ZodMiniType<T>, sent: unknown): T {
  const read = shape.safeParse(sent);
  if (read.success) return read.data;
  throw new Refusal(
    "bad-input",
    `That request is malformed at "${read.error.issues[0]?.path.join(".").slice(0, 60)}". Reload and retry.`,
  );
}

/** The player of the hero with this name or, given none, the GM. */
export function viewerAs(campaign: Campaign, hero: string | undefined): Viewer {
  return hero === undefined ? GM : { role: "player", heroes: [campaign.world.heroNamed(hero).id] };
}

export function askOf(campaign: Campaign, viewer: Viewer): Ask {
  return (request, args) => respond(campaign, viewer, request, args) as Promise<Reply<typeof request>>;
}
