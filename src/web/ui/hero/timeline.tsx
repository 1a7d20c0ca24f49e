// The clock, and what ends when.
import "./timeline.css";
import { Moon, Sun, Sunrise, Sunset } from "lucide-preact";
import type { VNode } from "preact";
import type { Upcoming } from "../../../campaign/index.ts";
import { view } from "../../session.ts";

/** The sky in each three hours from midnight. */
const SKIES = [Moon, Moon, Sunrise, Sun, Sun, Sun, Sunset, Moon];

export function Clock(): VNode {
  const { clock, time } = view.value;
  const Sky = SKIES[Math.floor(clock / 180) % SKIES.length] ?? Moon;
  return (
    <span class="clock">
      <Sky />
      {time}
    </span>
  );
}

export function Timeline({ items, most = items.length }: { items: readonly Upcoming[]; most?: number }): VNode {
  return (
    <ol class="timeline">
      <li class="now">
        <b>Now</b> <span class="soft">{view.value.time}</span>
      </li>
      {items.slice(0, most).map(({ text, whose, left, time }, index) => (
        <li key={index}>
          {whose ? `${whose}: ${text}` : text}
          <span class="soft">
            in {left} · {time}
          </span>
        </li>
      ))}
      {items.length > most && <li class="empty">And {items.length - most} more.</li>}
      {items.length === 0 && <li class="empty">Nothing is running out.</li>}
    </ol>
  );
}
