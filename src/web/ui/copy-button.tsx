import { useSignal } from "@preact/signals";
import { Check, Copy } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { forChat } from "../../formats/chat.ts";
import type { Line } from "../../kernel/index.ts";
import { Button } from "./controls.tsx";
import { openDialog } from "./dialog.tsx";

const SAID_FOR_MS = 2000;

/** A page on plain http has no `navigator.clipboard`, and this older way works on every page. */
function copyText(text: string): boolean {
  const focused = document.activeElement as HTMLElement | null;
  const box = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, className: "unseen" });
  box.style.position = "fixed";
  (document.querySelector("dialog[open]") ?? document.body).append(box);
  box.select();
  const copied = document.execCommand("copy");
  box.remove();
  focused?.focus({ preventScroll: true });
  return copied;
}

interface Props {
  readonly text: string | undefined;
  readonly label: string;
  /** Shows only its icon. */
  readonly small?: boolean;
}

export function CopyButton({ text, label, small }: Props): VNode {
  const copied = useSignal(false);
  useEffect(() => {
    const timer = setTimeout(() => (copied.value = false), SAID_FOR_MS);
    return () => clearTimeout(timer);
  }, [copied.value]);
  const copy = (): void => {
    copied.value = copyText(text ?? "");
    if (!copied.value)
      openDialog("Copy this by hand", <textarea aria-label="The text" readOnly rows={10} value={text} />);
  };
  return (
    <>
      <Button
        kind={small ? "quiet" : undefined}
        icon={copied.value ? Check : Copy}
        label={small ? label : undefined}
        disabled={!text}
        onClick={copy}
      >
        {small ? undefined : label}
      </Button>
      <span class="unseen" role="status">
        {copied.value && "Copied"}
      </span>
    </>
  );
}

/** Copies what players may know of a result. Where that is nothing, there is no button. */
export function CopyResult({ lines }: { lines: readonly Pick<Line, "text" | "secret">[] }): VNode | null {
  const text = forChat(lines);
  return text ? <CopyButton small text={text} label="Copy for chat" /> : null;
}
