// What counts as a tap, and when.

const DOUBLE_TAP_MS = 350;
const THUMB_PX = 40;
/** No looser than a browser's own idea of a tap. A touch that comes soon after a scroll may be meant to stop it. */
const PLAIN_TAP = { longestMs: 300, furthestPx: 8, sinceScrollMs: 150 };
/** The others wait for the browser's own click, which it may ask for before it lets them copy or pick a file. */
const THROWS_DICE = "[data-rolls]:enabled, .pad button:enabled";
/** Only the browser's own click takes the focus away from these. */
const IN_USE = "input, select, textarea, :focus-visible";

type Place = Pick<MouseEvent, "clientX" | "clientY">;

function between(one: Place, other: Place): number {
  return Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
}

/** The second tap of a double tap would land on whatever the first has brought up, so it is dropped. */
export function dropDoubleTaps(root: HTMLElement, signal: AbortSignal): void {
  let last: MouseEvent | undefined;
  const guard = (tap: MouseEvent): void => {
    // A key has no place, and digits may well be typed twice.
    if (tap.detail === 0 || (tap.target as Element).closest(".digits [type=button], input, textarea")) return;
    if (last && between(tap, last) < THUMB_PX && tap.timeStamp - last.timeStamp < DOUBLE_TAP_MS) {
      tap.preventDefault();
      tap.stopPropagation();
    } else last = tap;
  };
  root.addEventListener("click", guard, { capture: true, signal });
}

/**
 * A browser's click comes some while after the finger lifts. A plain tap that throws or gives dice is clicked at once
 * instead, and the browser's is cancelled. Any other touch is left to the browser.
 */
export function clickOnLift(root: HTMLElement, signal: AbortSignal): void {
  const { longestMs, furthestPx, sinceScrollMs } = PLAIN_TAP;
  const listening = { capture: true, signal };
  let down: PointerEvent | undefined;
  let scrolledAt = 0;
  const follow = (event: PointerEvent): void => {
    if (event.type === "pointerdown") down = event.isPrimary ? event : undefined;
    else if (event.type === "pointercancel" || (down && between(down, event) > furthestPx)) down = undefined;
  };
  const lift = (event: TouchEvent): void => {
    const button = (event.target as Element).closest(THROWS_DICE);
    if (!down || !button || !event.cancelable || document.activeElement?.matches(IN_USE)) return;
    if (event.timeStamp - down.timeStamp > longestMs || down.timeStamp - scrolledAt < sinceScrollMs) return;
    event.preventDefault();
    const { clientX, clientY } = down;
    const click = new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY });
    // A double tap is told by when the finger lifted, however long a busy page took to hear of it.
    button.dispatchEvent(Object.defineProperty(click, "timeStamp", { value: event.timeStamp }));
  };
  for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const)
    root.addEventListener(type, follow, listening);
  addEventListener("scroll", ({ timeStamp }) => (scrolledAt = timeStamp), listening);
  root.addEventListener("touchend", lift, listening);
}
