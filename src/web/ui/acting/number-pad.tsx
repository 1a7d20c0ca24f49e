// Real dice: a pad that takes only what the dice can show.
import { useSignal } from "@preact/signals";
import { Check, Delete, Dices } from "lucide-preact";
import type { VNode } from "preact";
import { Button, Form } from "../controls.tsx";
import { poolOf } from "../story/dice.tsx";

/** Up to this many results, each has a key of its own. */
const MOST_KEYS = 20;

export interface PadProps {
  readonly dice: string;
  /** Given the sum, or `roll` for the app to roll. */
  onResult(result: number | "roll"): unknown;
}

/** A click leaves the focus on its key, which Enter would then press again. */
function backToTheSum({ currentTarget, pointerType }: PointerEvent): void {
  if (pointerType === "mouse") (currentTarget as HTMLElement).querySelector("input")?.focus({ preventScroll: true });
}

function Digits({ min, max, onResult }: { min: number; max: number } & Pick<PadProps, "onResult">): VNode {
  const typed = useSignal("");
  const sumOf = (digits: string): number => (digits === "00" && max === 100 ? 100 : Number(digits));
  const complete = (digits: string): boolean => digits !== "" && sumOf(digits) >= min && sumOf(digits) <= max;
  const possible = (text: string): boolean => {
    const digits = min < 0 ? text.replace(/^-/, "") : text;
    return (
      /^\d*$/.test(digits) &&
      digits.length <= String(max).length &&
      (complete(digits) || (digits.length < String(max).length && sumOf(digits) * 10 <= max))
    );
  };
  const type = (digits: string): string => {
    if (possible(digits)) typed.value = digits;
    return typed.value;
  };
  const key = (digit: string): VNode => (
    <Button key={digit} disabled={!possible(typed.value + digit)} onClick={() => type(typed.value + digit)}>
      {digit}
    </Button>
  );
  return (
    <Form
      class="pad digits"
      onPointerUp={backToTheSum}
      onSubmit={() => complete(typed.value) && onResult(sumOf(typed.value))}
    >
      <input
        inputMode="none"
        autocomplete="off"
        aria-label={`What the dice show, ${min} to ${max}`}
        placeholder={`${min} to ${max}`}
        value={typed.value}
        onInput={({ currentTarget: input }) => {
          input.value = type(input.value);
        }}
      />
      <Button icon={Delete} label="Delete a digit" onClick={() => type(typed.value.slice(0, -1))} />
      <Button kind="primary" icon={Check} label="Enter" disabled={!complete(typed.value)} />
      {[..."1234567890", ...(min < 0 ? "-" : "")].map(key)}
    </Form>
  );
}

export function NumberPad({ dice, onResult }: PadProps): VNode {
  const { min, max } = poolOf(dice);
  const keys = max - min + 1;
  return (
    <div class="stack tight">
      {keys > MOST_KEYS ? (
        <Digits min={min} max={max} onResult={onResult} />
      ) : (
        <div class="pad" style={{ "--across": keys > 12 ? 5 : keys > 6 ? Math.ceil(keys / 2) : keys }}>
          {Array.from({ length: keys }, (_, index) => (
            <Button key={index} onClick={() => onResult(min + index)}>
              {min + index}
            </Button>
          ))}
        </div>
      )}
      <Button icon={Dices} onClick={() => onResult("roll")}>
        Roll for me
      </Button>
    </div>
  );
}
