import { useSignal } from "@preact/signals";
import { Check, Copy } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { forChat, inPieces } from "../../formats/chat.ts";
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

/** Gives whether it could. If not, it shows the text to copy by hand. */
function copy(text: string): boolean {
  if (copyText(text)) return true;
  openDialog("Copy this by hand", <textarea aria-label="The text" readOnly rows={10} value={text} />);
  return false;
}

interface Props {
  readonly text: string | undefined;
  readonly label: string;
  /** Shows only its icon. */
  readonly small?: boolean;
  onCopied?(): unknown;
}

export function CopyButton({ text, label, small, onCopied }: Props): VNode {
  const copied = useSignal(false);
  useEffect(() => {
    const timer = setTimeout(() => (copied.value = false), SAID_FOR_MS);
    return () => clearTimeout(timer);
  }, [copied.value]);
  const press = (): void => {
    copied.value = copy(text ?? "");
    if (copied.value) onCopied?.();
  };
  return (
    <>
      <Button
        kind={small ? "quiet" : undefined}
        icon={copied.value ? Check : Copy}
        label={small ? label : undefined}
        disabled={!text}
        onClick={press}
      >
        {small ? undefined : label}
      </Button>
      <span class="unseen" role="status">
        {copied.value && "Copied"}
      </span>
    </>
  );
}

/** A dialog's body. The first piece has just been copied. */
function Pieces({ pieces }: { pieces: readonly string[] }): VNode {
  const last = useSignal(0);
  return (
    <div class="stack">
      <p role="status">
        That is too long for one message. Part {last.value + 1} of {pieces.length} is copied: paste it
        {last.value + 1 < pieces.length ? ", then copy the next." : ", and you are done."}
      </p>
      <div class="wrap">
        {pieces.map((piece, index) => (
          <Button
            key={index}
            kind={index === last.value + 1 ? "primary" : undefined}
            icon={index <= last.value ? Check : Copy}
            onClick={() => (last.value = copy(piece) ? index : last.value)}
          >
            Part {index + 1}
          </Button>
        ))}
      </div>
    </div>
  );
}

/** `chat` is what `forChat` gave. */
export function CopyForChat({ chat = "", label, small }: { chat?: string; label: string; small?: boolean }): VNode {
  const pieces = inPieces(chat);
  const offerRest = (): unknown => pieces.length > 1 && openDialog("Copy for chat", <Pieces pieces={pieces} />);
  return <CopyButton text={pieces[0]} label={label} small={small} onCopied={offerRest} />;
}

/** Copies what players may know of a result. Where that is nothing, there is no button. */
export function CopyResult({ lines }: { lines: readonly Pick<Line, "text" | "secret">[] }): VNode | null {
  const chat = forChat(lines);
  return chat ? <CopyForChat small chat={chat} label="Copy for chat" /> : null;
}
