import { MonitorDown } from "lucide-preact";
import type { VNode } from "preact";
import { pageState } from "../session.ts";
import { Button } from "../ui/controls.tsx";
import { install, installed, risk } from "./eviction.ts";
import { site } from "./updates.ts";

/** Whether installing is a way out of the browser's clearing. */
export function canInstall(): boolean {
  return !!site.value && !installed;
}

/** Safari gives an installed site storage of its own, so a campaign has to be carried over. */
function InSafari(): VNode {
  const carried = !!pageState.value.campaigns?.length;
  return (
    <ol class="how-to">
      {carried && <li>Back up each campaign, since the installed app starts empty.</li>}
      <li>
        Tap <b>Share</b>, then <b>Add to Home Screen</b>. On a Mac, choose <b>File</b>, then <b>Add to Dock</b>.
      </li>
      <li>
        Open Small Hours from its new icon, and{" "}
        {carried ? (
          <>
            tap <b>Choose a backup</b>
          </>
        ) : (
          "start your campaign there"
        )}
        .
      </li>
    </ol>
  );
}

export function HowToInstall(): VNode {
  if (risk.value === "weekly") return <InSafari />;
  if (!install.value)
    return <p>To open it like an app, choose Install or Add to Home Screen in your browser's menu.</p>;
  return (
    <Button icon={MonitorDown} onClick={install.value}>
      Install Small Hours
    </Button>
  );
}
