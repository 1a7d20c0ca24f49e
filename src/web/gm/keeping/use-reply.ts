import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Reply, RequestArgs, RequestName } from "../../../requests/index.ts";
import { ask, view } from "../../session.ts";

export interface Answered<T> {
  readonly reply?: T;
  readonly refusal?: string;
}

/** Asks now, and again whenever the campaign moves on. The last answer stands until the next one comes. */
export function useReply<Name extends RequestName>(name: Name, args: RequestArgs<Name>): Answered<Reply<Name>> {
  const answered = useSignal<Answered<Reply<Name>>>({});
  useEffect(() => {
    let wanted = true;
    const settle = (outcome: Answered<Reply<Name>>): void => {
      if (wanted) answered.value = outcome;
    };
    ask(name, args).then(
      (reply) => settle({ reply }),
      (error: Error) => settle({ refusal: error.message }),
    );
    return () => {
      wanted = false;
    };
  }, [...Object.values(args), view.value.gm?.undo?.target]);
  return answered.value;
}
