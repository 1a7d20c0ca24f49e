// The effects that a table's words name, each off until the GM turns it on.
import "./homebrew.css";
import type { VNode } from "preact";
import type { EffectOffer } from "../../../formats/effects/offers.ts";
import { counted } from "../../../kernel/index.ts";
import { Button, Switch } from "../../ui/controls.tsx";

interface Props {
  readonly offers: readonly EffectOffer[];
  /** The numbers of those that are on. */
  readonly accepted: readonly number[];
  onChange(accepted: readonly number[]): void;
}

export function EffectOffers({ offers, accepted, onChange }: Props): VNode | null {
  if (offers.length === 0) return null;
  const all = offers.every(({ number }) => accepted.includes(number));
  const turn = (numbers: readonly number[], on: boolean): void =>
    onChange([...accepted.filter((number) => !numbers.includes(number)), ...(on ? numbers : [])]);
  return (
    <section class="offers" aria-label="Effects that the rows name">
      <header>
        <p class="grow">
          <strong>{`${counted(offers.length, "row")} ${offers.length === 1 ? "names" : "name"} an effect`}</strong>
          <small class="soft">Turn one on, and Small Hours applies it whenever that row is rolled.</small>
        </p>
        {offers.length > 1 && (
          <Button
            onClick={() =>
              turn(
                offers.map(({ number }) => number),
                !all,
              )
            }
          >
            {all ? "Turn all off" : "Turn all on"}
          </Button>
        )}
      </header>
      {offers.map(({ number, range, label, text }) => (
        <Switch
          key={number}
          label={`Row ${range}: ${label}`}
          help={text}
          on={accepted.includes(number)}
          onChange={(on) => turn([number], on)}
        />
      ))}
    </section>
  );
}
