// Odds where a choice is made: a phrase on the button, and charts one tap beneath it. No button waits for them.
import "./odds.css";
import type { ComponentProps, VNode } from "preact";
import type { CommandView } from "../../../campaign/index.ts";
import type { Chart, Odds, OddsLink } from "../../../kernel/index.ts";
import { view } from "../../session.ts";
import { Button, Fold } from "../controls.tsx";
import { Meter } from "../meter.tsx";
import { useAnswer } from "../use-answer.ts";

/** The latest answer. A `stale` one is for an earlier moment or question, and the next is on its way. */
interface OddsNow {
  readonly odds?: Odds;
  readonly refusal?: string;
  readonly stale: boolean;
}

/** Gives nothing where there are no odds to be had. */
export function useOdds(link: OddsLink | undefined): OddsNow | undefined {
  const wanted = view.value.odds ? link : undefined;
  const { reply: odds, refusal, stale } = useAnswer("odds", wanted);
  return wanted && { odds, refusal, stale };
}

/** The odds of running a command with this input, if it has any. */
export function linkOf(command: CommandView | undefined, input: object): OddsLink | undefined {
  const { question, fields } = command?.odds ?? {};
  const given = Object.entries(input).filter(([name]) => fields?.includes(name));
  return question ? { question, input: Object.fromEntries(given) } : undefined;
}

/**
 * The phrase, or that of one option of a choice. It keeps its line while it waits, so that no button moves under a
 * thumb. It is no part of its button's name: a screen reader finds it in the fold.
 */
export function OddsPhrase({ now, option }: { now: OddsNow | undefined; option?: string }): VNode | null {
  if (!now) return null;
  const chosen = now.odds?.options?.find(({ id }) => id === option);
  return (
    <small class={`odds-phrase ${now.stale ? "stale" : ""}`} aria-hidden="true">
      {chosen?.best && <b>Best</b>}
      {(option ? chosen : now.odds)?.phrase}
    </small>
  );
}

export function Bars({ title, rows }: Chart): VNode {
  const tallest = Math.max(...rows.map(({ chance }) => chance)) || 1;
  return (
    <table class="odds-chart">
      <caption>{title}</caption>
      <tbody>
        {rows.map(({ label, chance, percent }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td>
              <Meter value={chance} of={tallest} />
            </td>
            <td>{percent}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface FoldProps {
  readonly now: OddsNow | undefined;
  /** Where a page has several: "a contest". */
  readonly of?: string;
  /** Where no button carries the phrase, as by a number pad, the fold says it. */
  readonly says?: boolean;
}

export function OddsFold({ now, of, says }: FoldProps): VNode | null {
  if (!now) return null;
  const { odds, refusal, stale } = now;
  return (
    <div class={`odds ${stale ? "stale" : ""}`}>
      <Fold summary={`The odds${of ? ` of ${of}` : ""}${says && odds ? `: ${odds.phrase}` : ""}`}>
        {odds ? (
          <p>
            <strong>{odds.title}:</strong> {odds.phrase}. {odds.lines.join(" ")}
          </p>
        ) : (
          <p>{refusal ?? "Working them out…"}</p>
        )}
        {odds?.charts.map((chart) => (
          <Bars key={chart.title} {...chart} />
        ))}
      </Fold>
    </div>
  );
}

/** A button with its odds on it and their fold after it. With no odds, it is a plain button. */
export function OddsButton({ odds, children, ...button }: ComponentProps<typeof Button> & { odds?: OddsLink }): VNode {
  const now = useOdds(button.disabled ? undefined : odds);
  return (
    <>
      <Button {...button}>
        {children}
        <OddsPhrase now={now} />
      </Button>
      <OddsFold now={now} />
    </>
  );
}
