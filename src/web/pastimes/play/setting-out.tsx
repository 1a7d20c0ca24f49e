// What the GM's page and a phone share before a pastime begins.
import { Dices } from "lucide-preact";
import type { VNode } from "preact";
import type { PastimeView } from "../../../systems/pastimes/listing.ts";
import { Button, Fold } from "../../ui/controls.tsx";
import type { Terms } from "./terms.tsx";

export function About({ pastime: { about, credit } }: { pastime: PastimeView }): VNode | null {
  if (!about && !credit) return null;
  return (
    <Fold summary="How it plays">
      {about?.split("\n\n").map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      {credit && <p class="soft">{credit}</p>}
    </Fold>
  );
}

interface BeginProps {
  readonly terms: Terms;
  /** With none, it submits its form. */
  readonly onClick?: () => unknown;
  readonly children: string;
}

/** Until it can be pressed, it says what it is waiting for. */
export function BeginButton({ terms: { quote, ready, short }, onClick, children }: BeginProps): VNode {
  const [missing] = quote?.missing ?? [];
  return (
    <Button kind="primary" icon={Dices} disabled={!ready || short.length > 0} onClick={onClick}>
      {missing ? `Fill in: ${missing}` : children}
    </Button>
  );
}
