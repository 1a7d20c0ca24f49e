// The link of a GM on a server of many.
import "../pages.css";
import { useSignal } from "@preact/signals";
import { Download, Eye } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../../ui/controls.tsx";
import { CopyButton } from "../../ui/copy-button.tsx";
import { download } from "../../ui/download.ts";
import { QrCode } from "../sharing/qr-code.tsx";

interface Props {
  readonly link: string;
  /** Whether keeping it is the next thing to do. */
  readonly urgent?: boolean;
  onTaken?(): unknown;
}

function fileOf(link: string): Parameters<typeof download>[0] {
  const warning = "Whoever has it is the GM and sees every secret, so keep it from the players.";
  return {
    fileName: "Small Hours link.txt",
    text: `Open this link to get to your campaigns:\n\n${link}\n\n${warning}\n`,
  };
}

/** The link is shown only when asked for, since the screen may be on a stream. */
export function WaysToKeep({ link, urgent, onTaken }: Props): VNode {
  const shown = useSignal("");
  const taking = (way: () => unknown) => (): void => {
    way();
    onTaken?.();
  };
  return (
    <>
      <p class="soft">Whoever has it sees every secret. Your players get a link of their own, from Invite.</p>
      <div class={onTaken ? "stack tight" : "wrap"}>
        <Button kind={urgent ? "primary" : undefined} icon={Download} onClick={taking(() => download(fileOf(link)))}>
          Save it as a file
        </Button>
        <CopyButton text={link} label="Copy it" onCopied={onTaken} />
        {shown.value !== link && (
          <Button icon={Eye} onClick={taking(() => (shown.value = link))}>
            Show it
          </Button>
        )}
      </div>
      {shown.value === link && (
        <>
          <QrCode url={link} label="Your own link" />
          <a class="link centred" href={link}>
            {link}
          </a>
        </>
      )}
    </>
  );
}
