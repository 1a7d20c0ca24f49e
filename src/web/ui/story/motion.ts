// How dice and words move. A new result is drawn in the last one's elements, so no CSS animation would start again.
// On an SVG, only `transform` is animated off the main thread, and only while nothing else animates it.

const SHAKE: Keyframe[] = [
  { transform: "none" },
  { transform: "translateY(-0.08em) rotate(-14deg)" },
  { transform: "translateY(-0.03em) rotate(12deg)" },
  { transform: "none" },
];

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const moving = new WeakMap<Element, Animation>();

function move(element: Element, frames: Keyframe[], timing: KeyframeAnimationOptions): void {
  if (stillness.matches) return;
  moving.get(element)?.cancel();
  moving.set(element, element.animate(frames, timing));
}

/**
 * Shakes the board's dice, and the picture on the button, until the result comes. It begins just after the tap's own
 * task: Chrome holds back the table's answer until it has drawn whatever that task changed.
 */
export function rattle(button: Element): void {
  setTimeout(() => {
    for (const die of [...document.querySelectorAll(".big-dice .die"), button.querySelector("svg")])
      if (die && moving.get(die)?.playState !== "running") move(die, SHAKE, { duration: 150, iterations: 2 });
  });
}

/** Throws in the dice that this holds. */
export function tumble(holder: Element): void {
  for (const die of holder.querySelectorAll(".die")) {
    const transform = `translate(-0.3em, -0.35em) rotate(${die.matches(":nth-child(even)") ? 150 : -170}deg) scale(0.6)`;
    move(die, [{ offset: 0, transform }], { duration: 380, easing: "cubic-bezier(0.2, 0.8, 0.3, 1.15)" });
  }
}

/** Brings in a line, and its dice. */
export function arrive(line: Element): void {
  move(line, [{ offset: 0, translate: "0 0.5rem", opacity: 0 }], { duration: 220, easing: "ease" });
  tumble(line);
}
