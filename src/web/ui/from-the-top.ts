import { useLayoutEffect } from "preact/hooks";

/** Scrolls to the top whenever a page moves on to another stage. */
export function useFromTheTop(stage: unknown): void {
  useLayoutEffect(() => void scrollTo(0, 0), [stage]);
}
