// The real sheet is elsewhere, so the values that a rule uses are shown where it is played, and corrected in place.
import "./hero.css";
import { type Signal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { SheetValueView } from "../../../campaign/index.ts";
import type { Character } from "../../../rules/index.ts";
import { isGm, rules, run } from "../../session.ts";
import { useTyping } from "../use-typing.ts";

/** What has been typed and not yet saved, by the value's name. It outlasts other people's changes, and a refusal. */
type Drafts = Readonly<Record<string, string | undefined>>;

/** A new maximum takes along an "HP now" that the old one refused. */
function inputFor(hero: Character, name: string, typed: string, drafts: Drafts): Record<string, string | undefined> {
  return { [name]: typed, ...(name === "hpMax" && Number(drafts.hp) > hero.hpMax && { hp: drafts.hp }) };
}

function Value({ hero, value, drafts }: { hero: Character; value: SheetValueView; drafts: Signal<Drafts> }): VNode {
  const { name, label, options, signed, gmOnly } = value;
  const refused = useSignal<string>();
  const draft = drafts.value[name];
  const guessed = !gmOnly && !hero.given.includes(name);
  const save = async (typed: string): Promise<void> => {
    const sent = drafts.value;
    const input = inputFor(hero, name, typed, sent);
    const blank = typed.trim() === "";
    refused.value = blank || (await run("edit", { hero: hero.id, ...input })) ? undefined : typed;
    if (refused.value !== undefined) return;
    const saved = blank ? [name] : Object.keys(input);
    drafts.value = Object.fromEntries(
      Object.entries(drafts.value).filter(([each, text]) => !saved.includes(each) || text !== sent[each]),
    );
  };
  const control = {
    "aria-label": `${label} of ${hero.name}${guessed ? ", a default" : ""}`,
    "aria-invalid": draft !== undefined && draft === refused.value,
  };
  const typing = useTyping(String(draft ?? hero.values[name] ?? ""), {
    onInput: (typed) => (drafts.value = { ...drafts.value, [name]: typed }),
    onDone: save,
  });
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: either branch is the control
    <label class={`value ${guessed ? "default" : ""}`}>
      {label}
      {options ? (
        <select {...control} value={typing.value} onChange={({ currentTarget }) => save(currentTarget.value)}>
          {options.map((option) => (
            <option key={option}>{option}</option>
          ))}
        </select>
      ) : (
        <input
          {...control}
          {...typing}
          inputMode={signed ? undefined : "decimal"}
          enterKeyHint="done"
          autocomplete="off"
          onFocus={(event) => {
            typing.onFocus(event);
            event.currentTarget.select();
          }}
        />
      )}
    </label>
  );
}

export function Values({ hero, names }: { hero: Character; names: readonly string[] }): VNode {
  const drafts = useSignal<Drafts>({});
  return (
    <div class="values">
      {names
        .flatMap((name) => rules.value.sheet.filter((value) => value.name === name))
        .map((value) => (
          <Value key={value.name} hero={hero} value={value} drafts={drafts} />
        ))}
    </div>
  );
}

export const DEFAULTS_NOTE = "A dashed value is a default. Tap any value to correct it.";

/** The game's own values that bear on `drinking` or on `saves`. */
export function valuesFor(use: string): string[] {
  return rules.value.sheet.filter(({ bearsOn }) => bearsOn.includes(use)).map(({ name }) => name);
}

/** All that this viewer may correct, with those that change most often first. */
export function sheetValues(): string[] {
  const open = rules.value.sheet.filter(({ gmOnly }) => !gmOnly || isGm.value);
  return [...new Set(["hp", "hpMax", "level", "gold", "xp", ...open.map(({ name }) => name)])];
}
