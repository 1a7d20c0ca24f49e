// The gaming board: whatever is in progress, as every viewer sees it.
import "./board.css";
import type { ComponentChildren, VNode } from "preact";
import type { Panel } from "../../../kernel/index.ts";
import { Luck } from "../luck.tsx";

export function Tokens({ tokens = [] }: Pick<Panel, "tokens">): VNode {
  return (
    <ul class="tokens">
      {tokens.map(({ label, on }) => (
        <li key={label} class={on ? "on" : ""}>
          {label}
          {on && (
            <span class="token" role="img" aria-label="has a token">
              <Luck />
            </span>
          )}
        </li>
      ))}
    </ul>
  );
}

export function Board(props: { label: string; class?: string; children: ComponentChildren }): VNode {
  return (
    <section class={`board night ${props.class ?? ""}`} aria-label={props.label}>
      {props.children}
    </section>
  );
}

/** Serves any system. */
export function PlainPanel({ panel }: { panel: Panel }): VNode {
  return (
    <Board label={panel.title}>
      <h2>{panel.title}</h2>
      <ul>
        {panel.lines.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
      {panel.tokens && <Tokens tokens={panel.tokens} />}
    </Board>
  );
}
