import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const SMALLEST = 0.45;
const PAGE_MS = 20_000;

/** Columns that run off the side come a screenful at a time, and then from the beginning. */
function turnPage(columns: HTMLElement): void {
  const { scrollLeft, clientWidth, scrollWidth } = columns;
  const gap = Number.parseFloat(getComputedStyle(columns).columnGap);
  columns.scrollLeft = scrollLeft + clientWidth + 1 >= scrollWidth ? 0 : scrollLeft + clientWidth + gap;
}

/** Nobody can scroll a TV, so what is in here shrinks until it fits. Lines that are too many even then go in pages. */
export function Fitted({ class: name, children }: { class: string; children: VNode }): VNode {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = box.current as HTMLDivElement;
    const content = element.firstElementChild as HTMLElement;
    const fits = (): boolean => content.offsetHeight <= element.clientHeight;
    const shrink = (): void => {
      element.toggleAttribute("data-paged", false);
      for (let scale = 1; scale >= SMALLEST; scale *= 0.92) {
        element.style.setProperty("--scale", String(scale));
        if (fits()) return;
      }
      element.toggleAttribute("data-paged", true);
    };
    const watcher = new ResizeObserver(shrink);
    watcher.observe(element);
    document.fonts.ready.then(shrink);
    shrink();
    const pager = setInterval(turnPage, PAGE_MS, content);
    return () => {
      watcher.disconnect();
      clearInterval(pager);
    };
  });
  return (
    <div class={`fitted ${name}`} ref={box}>
      {children}
    </div>
  );
}
