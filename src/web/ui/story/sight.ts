// Which lines a person can see without scrolling for them. Each list of lines carries their ids in `data-told`.

/** Room for the bar at the top of a page, and for a line of text to be more than a sliver. */
const TOP_PX = 72;
const SLIVER_PX = 20;

/** Runs after the next frame, when the dock has its new height. Gives the function that calls it off. */
export function afterLayout(work: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const frame = requestAnimationFrame(() => {
    timer = setTimeout(work);
  });
  return () => {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
  };
}

/** How far down the window the page can be seen, above the dock. */
export function floorOfSight(): number {
  const dock = document.querySelector(".dock:not(:empty)");
  return Math.min(innerHeight, dock?.getBoundingClientRect().top ?? innerHeight - TOP_PX);
}

export function idsInSight(): Set<string> {
  if (document.querySelector("dialog[open]")) return new Set();
  const floor = floorOfSight();
  const lists = [...document.querySelectorAll<HTMLElement>("main [data-told]")].filter((list) => {
    const { top, bottom } = list.getBoundingClientRect();
    return bottom > TOP_PX && top < floor - SLIVER_PX;
  });
  return new Set(lists.flatMap(({ dataset }) => dataset.told?.split(" ") ?? []));
}
