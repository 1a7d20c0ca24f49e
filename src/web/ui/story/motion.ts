// How dice and words move. A new result is drawn in the last one's elements, so no CSS animation would start again.
// On an SVG, only `transform` is animated off the main thread, and only while nothing else animates it.

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const latest = new WeakMap<Element, Animation>();

/** Gives the function that moves an element in this way, in place of any other. */
function motion(frames: Keyframe[], timing: KeyframeAnimationOptions): (element: Element) => void {
  const made = new WeakMap<Element, Animation>();
  return (element) => {
    if (stillness.matches) return;
    latest.get(element)?.cancel();
    const animation = made.get(element) ?? element.animate(frames, timing);
    made.set(element, animation);
    latest.set(element, animation);
    animation.play();
  };
}

function spin(degrees: number): (die: Element) => void {
  const transform = `translate(-0.3em, -0.35em) rotate(${degrees}deg) scale(0.6)`;
  return motion([{ offset: 0, transform }], { duration: 380, easing: "cubic-bezier(0.2, 0.8, 0.3, 1.15)" });
}

const [spinLeft, spinRight] = [spin(-170), spin(150)];
const rise = motion([{ offset: 0, translate: "0 0.5rem", opacity: 0 }], { duration: 220, easing: "ease" });
const shake = motion(
  [
    { transform: "none" },
    { transform: "translateY(-0.08em) rotate(-14deg)" },
    { transform: "translateY(-0.03em) rotate(12deg)" },
    { transform: "none" },
  ],
  { duration: 150, iterations: 2 },
);

/**
 * Shakes the board's dice, and the picture on the button, until the result comes. It begins just after the tap's own
 * task: Chrome holds back the table's answer until it has drawn whatever that task changed.
 */
export function rattle(button: Element): void {
  setTimeout(() => {
    for (const die of [...document.querySelectorAll(".big-dice .die"), button.querySelector("svg")])
      if (die && latest.get(die)?.playState !== "running") shake(die);
  });
}

/** Throws in the dice that this holds. */
export function tumble(holder: Element): void {
  for (const die of holder.querySelectorAll(".die")) (die.matches(":nth-child(even)") ? spinRight : spinLeft)(die);
}

/** Brings in a line, and its dice. */
export function arrive(line: Element): void {
  rise(line);
  tumble(line);
}
