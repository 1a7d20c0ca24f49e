// These are sent to the page as text, so each must stand alone.
import type { Point } from "./drivers/engine.ts";

/** Scrolls to the control whose name matches, and says where a finger would reach it. Else it says why none can. */
export function reach(selector: string, name: RegExp): Point | string {
  const spoken = (node: Node): string => {
    if (!(node instanceof Element)) return node.textContent ?? "";
    if (node.matches("[aria-hidden=true]")) return "";
    return node.getAttribute("aria-label") ?? ` ${Array.from(node.childNodes, spoken).join("")} `;
  };
  const nameOf = (control: HTMLInputElement): string =>
    (control.getAttribute("aria-label") ?? spoken(control.labels?.[0] ?? control)).replace(/\s+/g, " ").trim();
  const controls = [
    ...(document.querySelector("dialog[open]") ?? document).querySelectorAll<HTMLInputElement>(selector),
  ];
  const usable = controls.filter((control) => !control.disabled && control.getClientRects().length > 0);
  const control = usable.find((each) => name.test(nameOf(each)));
  if (!control) return `Nothing is called ${name} among: ${usable.map(nameOf).join(" | ")}`;
  if (document.fonts.status === "loading") return "The type may still move.";
  for (const block of ["nearest", "center"] as const) {
    control.scrollIntoView({ block });
    const { left, top, width, height } = control.getBoundingClientRect();
    const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
    if (!control.contains(document.elementFromPoint(x, y))) continue;
    Object.assign(window, { aim: { control } });
    return { x, y };
  }
  return `${name} is covered.`;
}

/** If the page moves between `reach` and the click, the click does nothing, and `aim.clicked` stays unset. */
export function guardAim(): void {
  const page = window as { aim?: { control: Element; clicked?: true }; guarded?: true };
  if (page.guarded) return;
  page.guarded = true;
  const guard = (event: MouseEvent): void => {
    const { aim } = page;
    if (!aim || aim.clicked || event.detail === 0) return;
    if (!aim.control.contains(event.target as Node)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (event.type === "click") aim.clicked = true;
  };
  for (const type of ["mousedown", "click"] as const) addEventListener(type, guard, true);
}

/** The words that can be seen. The copy that is kept for screen readers does not count. */
export function words(): string {
  const parts = document.querySelectorAll<HTMLElement>("#app > :not([data-announcer])");
  // biome-ignore lint/performance/useDomNodeTextContent: hidden words must not count
  const texts = Array.from(parts, ({ innerText }) => innerText);
  return texts.join(" ").replace(/\s+/g, " ");
}

/** What scrolls sideways, and each box whose type is so small that an iPhone would zoom in on it. */
export function flaws(): string[] {
  const all = (selector: string): Element[] => [...document.querySelectorAll(selector)];
  const wide = all("html, dialog[open], .dialog-body").filter((box) => box.scrollWidth > box.clientWidth);
  const small = all("input:not([type=checkbox], [hidden]), select, textarea").filter(
    (box) => Number.parseFloat(getComputedStyle(box).fontSize) < 16,
  );
  const tagOf = ({ outerHTML }: Element): string => outerHTML.slice(0, outerHTML.indexOf(">") + 1);
  return [...wide.map((box) => `${tagOf(box)} scrolls sideways`), ...small.map((box) => `${tagOf(box)} is small`)];
}

/** Runs before the page's own script, and tells of what that throws and of each breach of its policy. */
export function reportFaults(report: (text: string) => unknown): void {
  addEventListener("error", ({ message }) => report(message));
  addEventListener("unhandledrejection", ({ reason }) => report(String(reason)));
  addEventListener("securitypolicyviolation", ({ violatedDirective }) => report(`Broke ${violatedDirective}`));
}
