import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { CommandView, View } from "../../campaign/index.ts";
import type { Reply, RequestArgs, RequestName } from "../../requests/index.ts";
import { ask, useGuide, view } from "../session.ts";

/** The latest answer. A `stale` one is for an earlier moment or question, and the next is on its way. */
export interface Fetched<T> {
  readonly reply?: T;
  readonly refusal?: string;
  readonly stale: boolean;
}

type Answer<T> = Omit<Fetched<T>, "stale">;

const underWay = new WeakMap<View, Map<string, Promise<Answer<unknown>>>>();

/** Parts of a page that ask the same thing at one moment share a request. */
function answerAt<Name extends RequestName>(
  now: View,
  name: Name,
  args: RequestArgs<Name>,
): Promise<Answer<Reply<Name>>> {
  const asked = JSON.stringify([name, args]);
  const answers = underWay.get(now) ?? new Map();
  const answer =
    answers.get(asked) ??
    ask(name, args)
      .then(
        (reply) => ({ reply }),
        (error: Error) => ({ refusal: error.message }),
      )
      .finally(() => answers.delete(asked));
  underWay.set(now, answers.set(asked, answer));
  return answer;
}

/** Asks again as the campaign moves on, one request at a time. With no `args`, it asks nothing and has no reply. */
export function useAnswer<Name extends RequestName>(
  name: Name,
  args: RequestArgs<Name> | undefined,
): Fetched<Reply<Name>> {
  const now = view.value;
  const asked = args && JSON.stringify(args);
  const answered = useSignal<Answer<Reply<Name>> & { readonly asked?: string; readonly view: View }>();
  const asking = useRef(false);
  const latest = answered.value;
  const stale = latest?.asked !== asked || latest?.view !== now;
  useEffect(() => {
    if (!args || !stale || asking.current) return;
    asking.current = true;
    answerAt(now, name, args).then((answer) => {
      asking.current = false;
      answered.value = { ...answer, asked, view: now };
    });
  });
  return args ? { ...latest, stale } : { stale: false };
}

/** The result of a command that only tells, kept up to date. */
export function useLook<Result>(command: string, input: Record<string, unknown> | undefined): Fetched<Result> {
  const { reply, refusal, stale } = useAnswer("look", input && { command, input });
  return { reply: reply?.result as Result | undefined, refusal, stale };
}

/** The commands on one hero that make sense for any of these just now. */
export function useSuited(heroes: readonly string[]): CommandView[] {
  const ids = useAnswer("suited", { heroes })?.reply ?? [];
  return useGuide().flatMap(({ commands }) => commands.filter(({ id }) => ids.includes(id)));
}
