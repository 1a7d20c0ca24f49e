// Posting the story to a Discord channel. Only a server can, so the offline file never shows these.
import { useSignal } from "@preact/signals";
import { MessageSquare, Send, TriangleAlert } from "lucide-preact";
import type { VNode } from "preact";
import { host, pageState } from "../../session.ts";
import { Button, Fold, Form } from "../../ui/controls.tsx";
import { confirmFirst, openDialog } from "../../ui/dialog.tsx";

const TITLES = {
  on: "Posting to Discord is on",
  behind: "Posting to Discord is behind",
  stopped: "Posting to Discord has stopped",
} as const;

/** The box hides what is pasted, since a GM who plays online may be sharing this screen. */
function WebhookForm({ deed }: { deed: string }): VNode {
  const pasted = useSignal("");
  const use = async (): Promise<void> => {
    if (await host({ do: "use-discord", webhook: pasted.value })) pasted.value = "";
  };
  return (
    <Form class="stack tight" onSubmit={use}>
      <label class="field">
        <span>The channel's webhook</span>
        <input
          type="password"
          autocomplete="off"
          placeholder="https://discord.com/api/webhooks/…"
          value={pasted.value}
          onInput={(event) => (pasted.value = event.currentTarget.value)}
        />
        <small class="soft">In Discord: Edit Channel, Integrations, Webhooks, New Webhook, Copy Webhook URL.</small>
      </label>
      <Button kind="primary" disabled={pasted.value.trim() === ""}>
        {deed}
      </Button>
    </Form>
  );
}

function turnOff(): void {
  const consequence =
    "The webhook is forgotten, and scenes that are waiting are not posted. What is in the channel stays.";
  confirmFirst("Stop posting to Discord?", consequence, "Stop posting", () => host({ do: "use-discord" }));
}

function Posting(): VNode | null {
  const { discord } = pageState.value;
  if (!discord) return null;
  const { state, text, test } = discord;
  const replace = <WebhookForm deed="Use this webhook" />;
  return (
    <div class="stack">
      <p role="status">
        {state === "off" ? "Post the story to your group's channel, scene by scene, with its dice." : text}
        {test && !test.repeats && ` ${test.text}`}
      </p>
      {state === "off" && <WebhookForm deed="Start posting" />}
      {state === "stopped" && replace}
      {state !== "off" && (
        <div class="wrap">
          <Button icon={Send} disabled={test?.state === "sending"} onClick={() => host({ do: "test-discord" })}>
            Send a test
          </Button>
          <Button onClick={turnOff}>Turn off</Button>
        </div>
      )}
      {(state === "on" || state === "behind") && <Fold summary="Use another webhook">{replace}</Fold>}
      <p class="soft">
        Heroes' names, the public story and its dice go to Discord's servers, from when you start. Your secrets and
        notes never do. An undo takes its message back, though someone may have read it.
      </p>
    </div>
  );
}

function openPosting(): void {
  openDialog("Discord", <Posting />);
}

export function DiscordButton(): VNode | null {
  const { discord } = pageState.value;
  if (!discord) return null;
  return (
    <Button icon={MessageSquare} onClick={openPosting}>
      {discord.state === "off" ? "Post the story to Discord" : TITLES[discord.state]}
    </Button>
  );
}

/** Heads every page while the channel is not getting the story. */
export function DiscordTrouble(): VNode | null {
  const state = pageState.value.discord?.state;
  if (state !== "behind" && state !== "stopped") return null;
  return (
    <div role="status">
      <Button icon={TriangleAlert} onClick={openPosting}>
        {TITLES[state]}
      </Button>
    </div>
  );
}
