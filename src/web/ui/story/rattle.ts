const SHAKE: Keyframe[] = [
  { transform: "none" },
  { transform: "translateY(-0.08em) rotate(-14deg)" },
  { transform: "translateY(-0.03em) rotate(12deg)" },
  { transform: "none" },
];

/** Shakes the board's dice, and the picture on the button, from the lift of a finger until the result takes their place. */
export function rattle({ currentTarget }: { readonly currentTarget: Element }): void {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const die of [...document.querySelectorAll(".big-dice .die"), currentTarget.querySelector("svg")])
    die?.animate(SHAKE, { duration: 150, iterations: 2 });
}
