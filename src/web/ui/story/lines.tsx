// A result is one sentence to read aloud, with the arithmetic one tap beneath it.
import "./lines.css";
import { EyeOff } from "lucide-preact";
import type { Ref, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ToldLine } from "../../../campaign/index.ts";
import { describeRoll } from "../../../formats/text/roll-text.ts";
import type { Line } from "../../../kernel/index.ts";
import { heroOf, isGm, isScreen } from "../../session.ts";
import { Crest } from "../hero/crest.tsx";
import { Countdown } from "./countdown.tsx";
import { Throw } from "./dice.tsx";
import { arrive } from "./motion.ts";

const MOST_THROWS = 3;

function Told({ line, crested }: { line: ToldLine; crested: boolean }): VNode {
  const { text, tone = "story", secret, rolls = [], detail = [], times, countdown } = line;
  const working = isScreen.value ? [] : [...rolls.map(describeRoll), ...detail];
  const hero = crested && text && tone === "story" && !secret ? heroOf(line.hero) : undefined;
  const said = (
    <>
      {hero && <Crest hero={hero} />}
      {rolls.length > 0 && (
        <span class="line-dice">
          {rolls.slice(0, MOST_THROWS).map((roll, index) => (
            <Throw key={index} roll={roll} />
          ))}
        </span>
      )}
      <span class="line-text">
        {secret && <EyeOff role="img" aria-hidden="false" aria-label="Only you see this" />}
        {text || [...new Set(rolls.map(({ label }) => `${label}.`))].join(" ")}
        {times && ` (${times} times)`}
      </span>
    </>
  );
  return (
    <li class={`line ${text ? tone : "note"} ${secret ? "secret" : ""}`}>
      {working.length === 0 ? (
        <p class="line-said">{said}</p>
      ) : (
        <details>
          <summary class="line-said">{said}</summary>
          <ul class="line-working">
            {working.map((step, index) => (
              <li key={index}>{step}</li>
            ))}
          </ul>
        </details>
      )}
      {countdown && isGm.value && <Countdown key={line.id} seconds={countdown} />}
    </li>
  );
}

function isPlainNote({ tone, secret, rolls, detail, times, countdown }: Line): boolean {
  return tone === "note" && !(secret || rolls || detail || times || countdown);
}

/** Bookkeeping runs on as one paragraph, so that it does not crowd out the story. */
function runTogether(lines: readonly ToldLine[]): ToldLine[] {
  const joined: ToldLine[] = [];
  for (const line of lines) {
    const last = joined.at(-1);
    if (last && isPlainNote(last) && isPlainNote(line))
      joined[joined.length - 1] = { ...last, text: `${last.text} ${line.text}` };
    else joined.push(line);
  }
  return joined;
}

/** For a list whose items are kept from one result to the next, which is quicker: it makes each new line look new. */
function useArrivals(ids: readonly string[]): Ref<HTMLOListElement> {
  const list = useRef<HTMLOListElement>(null);
  const drawn = useRef<readonly string[]>([]);
  useLayoutEffect(() => {
    const before = drawn.current;
    drawn.current = ids;
    for (const [index, id] of ids.entries()) {
      const item = list.current?.children[index] as Element;
      if (id !== before[index]) item.querySelector("details")?.removeAttribute("open");
      if (!before.includes(id)) arrive(item);
    }
  });
  return list;
}

/** `fresh` lines are the ones being read aloud now: they are larger, and their dice tumble in. */
export function Lines({ lines, fresh }: { lines: readonly ToldLine[]; fresh?: boolean }): VNode {
  // Where several heroes each have a line, a shield helps each player to find their own.
  const crested =
    !!fresh && new Set(lines.flatMap(({ hero, tone = "story" }) => (hero && tone === "story" ? hero : []))).size > 1;
  const told = runTogether(lines);
  const list = useArrivals(fresh ? told.map(({ id }) => id) : []);
  return (
    <ol ref={list} class={`lines ${fresh ? "fresh" : ""}`} data-told={lines.map(({ id }) => id).join(" ")}>
      {told.map((line, index) => (
        <Told key={fresh ? index : line.id} line={line} crested={crested} />
      ))}
    </ol>
  );
}
