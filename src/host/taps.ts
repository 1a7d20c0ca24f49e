import type { Queue } from "../campaign/queue.ts";
import type { Ask, RequestArgs } from "../requests/index.ts";

const DOUBLE_TAP_MS = 300;

/**
 * Makes each of a page's acts count once. They go one at a time, each with a token, and a double tap gets the first
 * tap's outcome. `sender` is unique to this load of the page.
 */
export function countingOnce(ask: Ask, sender: string, inTurn: Queue): Ask {
  let count = 0;
  let last: { text: string; at: number; over: boolean; outcome: Promise<unknown> } | undefined;
  const act = (args: RequestArgs<"act">): Promise<unknown> => {
    const text = JSON.stringify(args);
    if (last?.text === text && (!last.over || Date.now() - last.at < DOUBLE_TAP_MS)) return last.outcome;
    const options = { ...args.options, token: `${sender}:${++count}` };
    const outcome = inTurn(() => ask("act", { ...args, options })).finally(() => {
      tap.over = true;
    });
    const tap = { text, at: Date.now(), over: false, outcome };
    last = tap;
    return outcome;
  };
  return ((name, args) => (name === "act" ? act(args as RequestArgs<"act">) : ask(name, args))) as Ask;
}
