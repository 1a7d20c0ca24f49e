import { type Signal, signal } from "@preact/signals";
import { X } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { notice } from "../session.ts";
import { Button } from "./controls.tsx";

interface Opened {
  readonly title: string;
  readonly body: VNode;
}

/** One dialog is open at a time: opening another takes its place. */
export const dialog: Signal<Opened | undefined> = signal();

export function openDialog(title: string, body: VNode): void {
  notice.value = undefined;
  dialog.value = { title, body };
}

export function closeDialog(): void {
  if (notice.value?.kind === "refusal") notice.value = undefined;
  dialog.value = undefined;
}

/** Asks before something that should not happen by a slip of the thumb. It opens at the top, far from that thumb. */
export function confirmFirst(title: string, consequence: string, deed: string, then: () => unknown): void {
  const go = (): void => {
    closeDialog();
    then();
  };
  openDialog(
    title,
    <div class="stack confirm">
      <p>{consequence}</p>
      <Button kind="danger" onClick={go}>
        {deed}
      </Button>
      <Button kind="primary" onClick={closeDialog}>
        Go back
      </Button>
    </div>,
  );
}

export function Dialog({ title, body, children }: Opened & { children: ComponentChildren }): VNode {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const shown = element.current;
    const opener = document.activeElement as HTMLElement | null;
    shown?.showModal();
    return () => queueMicrotask(() => opener?.focus({ preventScroll: true }));
  }, []);
  useLayoutEffect(() => element.current?.querySelector("h2")?.focus(), [body]);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog already
    <dialog
      ref={element}
      aria-labelledby="dialog-title"
      onClose={closeDialog}
      onClick={({ target }) => target === element.current && closeDialog()}
    >
      <header class="row">
        <h2 id="dialog-title" class="grow" tabIndex={-1}>
          {title}
        </h2>
        <Button kind="quiet" icon={X} label="Close" onClick={closeDialog} />
      </header>
      {children}
      <div class="dialog-body" key={title}>
        {body}
      </div>
    </dialog>
  );
}
