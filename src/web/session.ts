// What every screen shares: its state as signals, and the ways to ask for something.
import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type {
  Act,
  ActOptions,
  CommandView,
  Outcome,
  QuestionView,
  SystemGuide,
  ToldLine,
  View,
} from "../campaign/index.ts";
import type { Refusal } from "../dice/index.ts";
import type { HeroId } from "../kernel/index.ts";
import type { Ask } from "../requests/index.ts";
import type { Character } from "../rules/index.ts";
import type { HostRequest, Link, PageState } from "./link.ts";

type Notice =
  /** `question` is the id of one that is in the way. */
  | { readonly kind: "refusal"; readonly text: string; readonly question?: string }
  | { readonly kind: "result"; readonly lines: readonly ToldLine[] };

const OVERDUE_MS = 2500;

export const pageState: Signal<PageState> = signal({ connection: "connecting", realDice: [] });
export const notice: Signal<Notice | undefined> = signal();
/** How many of this page's taps have waited long for their answer. */
export const overdue: Signal<number> = signal(0);
/** The last view received. Screens are drawn only once there is one. */
export const view: ReadonlySignal<View> = computed(() => {
  shown = pageState.value.view ?? shown;
  return shown;
});
// Parts that seldom change. What reads only these is not drawn again with each view.
export const isGm: ReadonlySignal<boolean> = computed(() => view.value.viewer.role === "gm");
export const isScreen: ReadonlySignal<boolean> = computed(() => view.value.viewer.role === "screen");
export const rules: ReadonlySignal<View["rules"]> = computed(() => view.value.rules);

const guide = signal<readonly SystemGuide[]>([]);
let shown: View;
let link: Link;

/** What has come of a question that this viewer was being asked, whichever device answered it. */
function answersIn(before: View | undefined, after: View | undefined): ToldLine[] {
  if (!before || before.name !== after?.name) return [];
  if (!before.waiting.some(({ id, mine }) => mine && !after.waiting.some((open) => open.id === id))) return [];
  const told = new Set([...before.story, ...before.unfinished].flatMap(({ lines }) => lines.map(({ id }) => id)));
  const scenes = [...after.story, ...after.unfinished].filter(({ id }) => after.now.includes(id));
  return scenes.flatMap(({ lines }) => lines.filter(({ id, text }) => text !== "" && !told.has(id)));
}

/** Gives the function that lets go of the link. */
export function connect(to: Link): () => void {
  link = to;
  return to.subscribe((next) =>
    batch(() => {
      if (next.view?.name !== pageState.peek().view?.name) guide.value = [];
      const answered = answersIn(pageState.peek().view, next.view);
      if (answered.length > 0) notice.value = { kind: "result", lines: answered };
      pageState.value = next;
    }),
  );
}

export const ask: Ask = (name, args) => link.ask(name, args);

/** Shows a refusal instead of throwing it, and gives `undefined`. */
export async function attempt<T>(work: () => Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    const { message: text, question } = error as Refusal;
    notice.value = { kind: "refusal", text, question };
    return undefined;
  }
}

function send<T>(request: () => Promise<T>): Promise<T | undefined> {
  notice.value = undefined;
  let late = false;
  const timer = setTimeout(() => {
    late = true;
    overdue.value++;
  }, OVERDUE_MS);
  return attempt(request).finally(() => {
    clearTimeout(timer);
    if (late) overdue.value--;
  });
}

/**
 * `die` answers the roll that the act opens with. Gives `undefined` if it was refused. What it tells goes to the
 * notice, which shows whatever the page does not.
 */
export async function act(what: Act, die?: number | string, how?: ActOptions): Promise<Outcome | undefined> {
  const stamped = what.do === "run" ? { step: pageState.peek().view?.step, ...what } : what;
  const options = { ...(die !== undefined && { dice: [die] }), ...how };
  const outcome = await send(() => ask("act", { act: stamped, options }));
  if (outcome?.lines.length) notice.value = { kind: "result", lines: outcome.lines };
  return outcome;
}

/** The app rolls this die, and each that follows for the same roller, up to somebody else's question. */
export function rollFor({ id, hero = "gm" }: QuestionView): Promise<Outcome | undefined> {
  const realDice = pageState.value.realDice.filter((who) => who !== hero);
  return act({ do: "answer", question: id, value: "roll" }, undefined, { realDice });
}

export function run(
  command: string,
  input: Readonly<Record<string, unknown>> = {},
  die?: number | string,
): Promise<Outcome | undefined> {
  return act({ do: "run", command, input }, die);
}

/** For a page that shows the result in its own way, so that no notice says it again. */
export async function runQuietly(command: string, input: Readonly<Record<string, unknown>>): Promise<void> {
  if (await run(command, input)) notice.value = undefined;
}

/** Gives whether it went through. */
export async function host(request: HostRequest): Promise<boolean> {
  return (await send(() => link.host(request).then(() => true))) ?? false;
}

/** The systems as this viewer may use them, fetched afresh when the caller first appears and after an edit. */
export function useGuide(): readonly SystemGuide[] {
  useEffect(() => {
    attempt(async () => {
      guide.value = await ask("guide", {});
    });
  }, [view.value.name, view.value.edited, view.value.listed]);
  return guide.value;
}

export function useCommand(id: string): CommandView | undefined {
  return useGuide()
    .flatMap((system) => system.commands)
    .find((command) => command.id === id);
}

/** For the GM: whether players can have pages of their own. In the offline file they cannot. */
export function hasPhones(): boolean {
  return pageState.value.invite !== undefined;
}

export function heroOf(id: HeroId | undefined): Character | undefined {
  return view.value.characters.find((hero) => hero.id === id);
}

/** The heroes that this viewer acts for. */
export function myHeroes(): readonly Character[] {
  const { viewer, characters } = view.value;
  return characters.filter(
    ({ id }) => viewer.role === "gm" || (viewer.role === "player" && viewer.heroes.includes(id)),
  );
}

/** The living, without their guests. */
export function party(): readonly Character[] {
  return view.value.characters.filter(({ dead, guest }) => !dead && !guest);
}
