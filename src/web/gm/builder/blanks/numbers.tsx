// The blanks that hold a formula: plain, as a gain or a loss, as a condition, and as a length of time.
import type { VNode } from "preact";
import type { Formula } from "../../../../kernel/index.ts";
import { useBlank, useEditing } from "../editing.tsx";
import {
  COMPARISONS,
  formulaOf,
  joinComparison,
  joinLoss,
  joinSpan,
  splitComparison,
  splitLoss,
  splitSpan,
  withPicked,
} from "../formula-text.ts";
import { Box, type BoxProps, List } from "./box.tsx";
import { formulaMenu } from "./values.ts";

export interface BlankProps {
  /** Its key in the step, or whatever else is being drawn. */
  readonly of: string;
  readonly label: string;
  /** It may be left empty, which means this. */
  readonly or?: string;
}

interface NumberProps extends BlankProps {
  readonly noDice?: boolean;
}

const UNITS = ["minutes", "hours", "days", "weeks", "months", "years"];

function FormulaBox({ noDice, ...box }: BoxProps & Pick<NumberProps, "noDice">): VNode {
  const place = useEditing();
  return (
    <Box
      {...box}
      menu={(put, caret) => formulaMenu(place, !noDice, (picked) => put(withPicked(box.text, caret, picked)))}
    />
  );
}

export function Amount({ of, or, ...rest }: NumberProps): VNode {
  const { value = "", wrong, type } = useBlank<Formula>(of);
  const onInput = (text: string): void => type(or && !text.trim() ? undefined : formulaOf(text));
  return <FormulaBox {...rest} text={String(value)} wrong={wrong} placeholder={or} onInput={onInput} />;
}

/** `ways` are the words for a gain and a loss. */
export function Change({ of, label, ways = ["gains", "loses"] }: BlankProps & { ways?: readonly string[] }): VNode {
  const { value = "", wrong, set, type } = useBlank<Formula>(of);
  const { loss, amount } = splitLoss(String(value));
  return (
    <>
      <List
        label={`${label}: ${ways.join(" or ")}`}
        options={ways.map((way) => ({ id: way, label: way }))}
        chosen={ways[Number(loss)] ?? ""}
        onPick={(way) => set(formulaOf(joinLoss(way === ways[1], amount)))}
      />{" "}
      <FormulaBox label={label} text={amount} wrong={wrong} onInput={(text) => type(formulaOf(joinLoss(loss, text)))} />
    </>
  );
}

export function Condition({ of, label, noDice }: NumberProps): VNode {
  const { value = "", wrong, set, type } = useBlank<Formula>(of);
  const parts = splitComparison(String(value));
  const side = (key: "left" | "right", name: string): VNode => (
    <FormulaBox
      {...{ label: name, text: parts[key], wrong, noDice }}
      onInput={(text) => type(joinComparison({ ...parts, [key]: text }))}
    />
  );
  return (
    <>
      {side("left", label)}{" "}
      <List
        label="Comparison"
        options={COMPARISONS}
        chosen={parts.sign}
        onPick={(sign) => set(joinComparison({ ...parts, sign }))}
      />{" "}
      {parts.sign && side("right", "Compared with")}
    </>
  );
}

/** With `days`, it has no unit shorter than a day. */
export function Span({ of, label, or, noDice, days }: NumberProps & { days?: boolean }): VNode {
  const { value, wrong, set, type } = useBlank<string>(of);
  const { amount, unit } = splitSpan(value ?? "");
  return (
    <>
      <FormulaBox
        {...{ label, text: amount, wrong, noDice, placeholder: or }}
        onInput={(text) => {
          const typed = splitSpan(text);
          type(
            or && !text.trim() ? undefined : joinSpan(typed.amount, typed.amount === text.trim() ? unit : typed.unit),
          );
        }}
      />{" "}
      {value !== undefined && (
        <List
          label={`${label}: unit`}
          options={UNITS.slice(days ? 2 : 0).map((id) => ({ id, label: id }))}
          chosen={unit}
          onPick={(picked) => set(joinSpan(amount, picked))}
        />
      )}
    </>
  );
}
