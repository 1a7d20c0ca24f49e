// What surrounds every screen: the connection, notices, the open dialog, and a voice for screen readers.
import "../styles/index.css";
import "./frame.css";
import "./steady.ts";
import { WifiOff } from "lucide-preact";
import { type ComponentChildren, render, type VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Link } from "../link.ts";
import { connect, overdue, pageState, view } from "../session.ts";
import { linesOf, scenesOf } from "../story.ts";
import { followFocus } from "./acting/focus.ts";
import { Candle } from "./candle.tsx";
import { Dialog, dialog } from "./dialog.tsx";
import { Notice } from "./story/notice.tsx";
import { clickOnLift, dropDoubleTaps } from "./taps.ts";
import { restoreTheme } from "./theme.tsx";

const LONG_AWAY_MS = 20_000;

function Announcer(): VNode {
  const asked = view.value.waiting.find(({ mine }) => mine);
  return (
    <div class="unseen" aria-live="polite" data-announcer>
      {linesOf(scenesOf()).map(({ id, text }) => text && <p key={id}>{text}</p>)}
      {asked && <p key={asked.id}>{asked.prompt}</p>}
    </div>
  );
}

/** A whole screen with one thing to say. */
function Splash({ title, children }: { title: string; children?: ComponentChildren }): VNode {
  return (
    <main class="splash">
      <Candle />
      <h1>{title}</h1>
      {children}
    </main>
  );
}

/** A table that has come back at another address, as a tunnel does, cannot say so. */
function Away({ trouble }: { trouble?: string }): VNode {
  const [long, setLong] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setLong, LONG_AWAY_MS, true);
    return () => clearTimeout(timer);
  }, []);
  const advice = pageState.value.invite
    ? "Is Small Hours still running?"
    : "If the game has moved, your GM has a new link.";
  return (
    <p class="away" role="status">
      <WifiOff /> {trouble ?? `Out of touch with the table. Trying again; nothing is lost. ${long ? advice : ""}`}
    </p>
  );
}

function Frame({ screen: Screen }: { screen: () => VNode }): VNode {
  const { connection, trouble, view: current, campaigns } = pageState.value;
  if (connection === "shut" || !(current || campaigns)) {
    return (
      <Splash title={connection === "shut" ? "The door is shut" : "Small Hours"}>
        <p role="status">{trouble ?? "Finding the table…"}</p>
      </Splash>
    );
  }
  return (
    <>
      {connection === "away" && <Away trouble={trouble} />}
      {connection === "live" && overdue.value > 0 && (
        <p class="away" role="status">
          Still waiting. No need to tap again.
        </p>
      )}
      <Screen />
      {dialog.value ? (
        <Dialog {...dialog.value}>
          <Notice />
        </Dialog>
      ) : (
        <Notice />
      )}
      {current && <Announcer />}
    </>
  );
}

/** Draws a screen over a link. Gives the function that takes it down. */
export function mount(screen: () => VNode, link: Link, root: HTMLElement): () => void {
  const listening = new AbortController();
  const disconnect = connect(link);
  restoreTheme();
  clickOnLift(root, listening.signal);
  dropDoubleTaps(root, listening.signal);
  followFocus(root, listening.signal);
  render(<Frame screen={screen} />, root);
  return () => {
    render(null, root);
    listening.abort();
    disconnect();
  };
}
