// What the rules add to a table's roll: whether they do, and which case its chances are shown for.
import type { VNode } from "preact";
import { type Addition, signed } from "../../../kernel/index.ts";
import { Options, Switch } from "../../ui/controls.tsx";

interface Props {
  readonly addition: Addition;
  readonly plain: boolean;
  /** The modifier of the case that is shown. */
  readonly shown: number;
  onPlain(plain: boolean): void;
  onShow(modifier: number): void;
}

export function HowRolled({ addition: { what, cases }, plain, shown, onPlain, onShow }: Props): VNode {
  const options = cases.map(({ label, modifier }) => ({
    id: String(modifier),
    label: `${label} (${signed(modifier)})`,
  }));
  return (
    <>
      <Switch label="Roll it plain" help={`Otherwise the rules add ${what}.`} on={plain} onChange={onPlain} />
      {!plain && (
        <label class="field">
          <span>Chances for</span>
          <select value={shown} onChange={({ currentTarget }) => onShow(Number(currentTarget.value))}>
            <Options options={options} />
          </select>
        </label>
      )}
    </>
  );
}
