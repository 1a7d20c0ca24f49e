// The button that was pressed has often gone, and a keyboard should not have to find its way back.

let pressed: Element | undefined;

export function followFocus(root: HTMLElement, signal: AbortSignal): void {
  const note = ({ target }: FocusEvent): void => {
    pressed = (target as Element).closest("main") ? (target as Element) : undefined;
  };
  root.addEventListener("focusin", note, { signal });
}

/** Gives the focus to the dock if what had it has left the page. No option of a choice takes it, lest Enter pick one. */
export function catchFocus(dock: HTMLElement): void {
  if (!pressed || pressed.isConnected || document.activeElement !== document.body) return;
  (dock.querySelector<HTMLElement>("input, :scope > .primary") ?? dock).focus({ preventScroll: true });
}
