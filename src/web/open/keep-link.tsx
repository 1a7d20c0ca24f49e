import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { WaysToKeep } from "../gm/keeping/own-link.tsx";
import { Doorstep } from "../gm/welcome.tsx";
import { host } from "../session.ts";
import { Button, Card } from "../ui/controls.tsx";

/** It stands before everything else, on every device, until the link has been taken away in some form. */
export function KeepLink({ link }: { link: string }): VNode {
  const taken = useSignal("");
  return (
    <Doorstep>
      <Card title="Keep your link">
        <p>
          It is the <b>only key</b> to your campaigns. This browser remembers it, but browsers forget, and there is no
          password to reset.
        </p>
        <WaysToKeep link={link} urgent={taken.value !== link} onTaken={() => (taken.value = link)} />
        <Button
          kind={taken.value === link ? "primary" : undefined}
          disabled={taken.value !== link}
          onClick={() => host({ do: "keep-link" })}
        >
          It is somewhere safe
        </Button>
      </Card>
    </Doorstep>
  );
}
