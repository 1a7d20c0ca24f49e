// Whether the browser may erase the campaigns unasked.
import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";

/** `weekly`: Safari erases a site after a week of use without a visit. `when-full`: any browser may, to make room. */
export type Risk = "weekly" | "when-full" | "none";

/** Every browser on an iPhone or iPad is Safari underneath, and none of those calls itself Chrome. */
const isSafari = /AppleWebKit/.test(navigator.userAgent) && !/Chrome\//.test(navigator.userAgent);

export const installed: boolean =
  matchMedia("(display-mode: standalone)").matches || !!(navigator as { standalone?: boolean }).standalone;

const promised = signal<boolean>();

/** Unknown until the browser has answered. */
export const risk: ReadonlySignal<Risk | undefined> = computed(() => {
  if (promised.value === undefined) return undefined;
  return promised.value ? "none" : isSafari && !installed ? "weekly" : "when-full";
});

/** Opens the browser's own dialog for installing the site, where it has offered one. */
export const install: Signal<(() => unknown) | undefined> = signal();

/** Plain http has no way to ask, which counts as a no. */
async function hear(question: "persist" | "persisted"): Promise<void> {
  const answer = await navigator.storage?.[question]().catch(() => false);
  promised.value = promised.peek() || !!answer;
}

/** Firefox puts this question to the user, so it waits until there is a campaign to keep. */
export function askToKeep(): void {
  void hear("persist");
}

export function watchEviction(): void {
  void hear("persisted");
  addEventListener("appinstalled", askToKeep);
  addEventListener("beforeinstallprompt", (offer) => {
    install.value = () => {
      install.value = undefined;
      return (offer as Event & { prompt(): Promise<unknown> }).prompt();
    };
  });
}
