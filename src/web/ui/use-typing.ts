import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";

type Box = HTMLInputElement | HTMLTextAreaElement;
type On = (event: { readonly currentTarget: Box; readonly key?: string }) => void;

interface Listeners {
  /** Hears each key. */
  onInput?(text: string): unknown;
  /** Hears what was typed once the person has left the box or pressed Enter. It is shown until this has finished. */
  onDone?(text: string): unknown;
}

interface Typing {
  readonly value: string;
  readonly onFocus: On;
  readonly onInput: On;
  readonly onKeyDown: On;
  readonly onBlur: On;
}

/** The props of a text box that shows `value`, but is never rewritten while it has the focus. */
export function useTyping(value: string, { onInput, onDone }: Listeners): Typing {
  const held = useSignal<string>();
  const focus = useRef<AbortController | undefined>(undefined);
  const typed = useRef(false);
  const finish = (box: Box): unknown => {
    if (!typed.current) return undefined;
    typed.current = false;
    return onDone?.(box.value);
  };
  return {
    value: held.value ?? value,
    onFocus({ currentTarget: box }) {
      held.value = box.value;
      focus.current?.abort();
      focus.current = new AbortController();
      // On an iPhone a tap on a button, such as Undo, leaves the focus where it was.
      const leave = ({ target }: Event): void => {
        if (!box.isConnected) focus.current?.abort();
        else if (target instanceof Element && target.closest("button")) box.blur();
      };
      addEventListener("click", leave, { capture: true, signal: focus.current.signal });
    },
    onInput({ currentTarget: box }) {
      held.value = box.value;
      typed.current = true;
      onInput?.(box.value);
    },
    onKeyDown({ currentTarget: box, key }) {
      if (key === "Enter" && box instanceof HTMLInputElement) finish(box);
    },
    async onBlur({ currentTarget: box }) {
      focus.current?.abort();
      await finish(box);
      if (focus.current?.signal.aborted) held.value = undefined;
    },
  };
}
