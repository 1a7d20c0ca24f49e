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

/** Asks again as the campaign moves on, one request at a time. With no `args`, it asks nothing and has no reply. */
export function useAnswer<Name extends RequestName>(
  name: Name,
  args: RequestArgs<Name> | undefined,
): Fetched<Reply<Name>> {
  const now = view.value;
  const asked = args && JSON.stringify(args);
  const answered = useSignal<Omit<Fetched<Reply<Name>>, "stale"> & { readonly asked?: string; readonly view: View }>();
  const asking = useRef(false);
  const latest = answered.value;
  const stale = latest?.asked !== asked || latest?.view !== now;
  useEffect(() => {
    if (!args || !stale || asking.current) return;
    asking.current = true;
    ask(name, args)
      .then(
        (reply) => ({ reply }),
        (error: Error) => ({ refusal: error.message }),
      )
      .then((answer) => {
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
