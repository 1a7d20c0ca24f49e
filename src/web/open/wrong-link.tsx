import { useSignal } from "@preact/signals";
import { X } from "lucide-preact";
import type { VNode } from "preact";
import { pageState } from "../session.ts";
import { Button } from "../ui/controls.tsx";

/** Otherwise someone at a borrowed computer would take its owner's campaigns for their own. */
export function WrongLink(): VNode | null {
  const read = useSignal(false);
  if (!pageState.value.staleLink || read.value) return null;
  return (
    <p class="away" role="alert">
      That link opens nothing here, so this is the GM whom this browser remembers. Check that it was copied whole.
      <Button icon={X} label="Dismiss" onClick={() => (read.value = true)} />
    </p>
  );
}
