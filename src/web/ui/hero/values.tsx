// The real sheet is elsewhere, so the values that a rule uses are shown where it is played, and corrected in place.
import "./hero.css";
import { type Signal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Ability, Game } from "../../../kernel/index.ts";
import type { Character } from "../../../rules/index.ts";
import { run, view } from "../../session.ts";

/** What has been typed and not yet saved, by the value's name. It outlasts other people's changes, and a refusal. */
type Drafts = Readonly<Record<string, string | undefined>>;

interface SheetValue {
  readonly label: string;
  /** The field of `edit` that holds it, where that is not its own name. */
  readonly field?: string;
  readonly options?: readonly string[];
  /** A phone's number keys have no minus. */
  readonly signed?: boolean;
  /** Whether it is still a default, where that is not simply that its field was never given. */
  guessed?(hero: Character): boolean;
  read(hero: Character): number | string | undefined;
  write?(typed: string, hero: Character, drafts: Drafts): string;
}

/** It takes along an "HP now" that the old maximum refused. A hero whose HP was never given stays unhurt. */
function writeHpMax(typed: string, { hp, hpMax, given }: Character, drafts: Drafts): string {
  const unhurt = hp === hpMax && !given.includes("hp");
  return `${Number(drafts.hp) > hpMax ? drafts.hp : unhurt || Number(typed) < hp ? typed : hp}/${typed}`;
}

const score = (label: string, ability: Ability): SheetValue => ({ label, read: ({ base }) => base.abilities[ability] });

const VALUES = {
  hp: { label: "HP now", read: ({ hp }) => hp },
  hpMax: {
    label: "HP max",
    field: "hp",
    read: ({ hpMax }) => hpMax,
    guessed: ({ given }) => !given.includes("hpMax"),
    write: writeHpMax,
  },
  level: { label: "Level", read: ({ level }) => level },
  str: score("Str", "str"),
  dex: score("Dex", "dex"),
  con: score("Con", "con"),
  int: score("Int", "int"),
  wis: score("Wis", "wis"),
  cha: score("Cha", "cha"),
  gold: { label: "Gold", read: ({ gold }) => gold },
  luck: { label: "Luck", guessed: () => false, read: ({ luck }) => luck },
  hitDie: { label: "Hit die", read: ({ hitDie }) => `d${hitDie}` },
  conSave: { label: "Con save", signed: true, read: ({ bonuses, conSave }) => bonuses["con-save"] ?? conSave },
  poison: { label: "Poison", options: ["none", "resistant", "immune"], read: ({ poison }) => poison },
  fortitude: { label: "Fortitude", read: ({ base, fortitude }) => base.fortitude ?? fortitude },
  endurance: { label: "Endurance", signed: true, read: ({ bonuses }) => bonuses.endurance },
  save: { label: "Save", read: ({ save }) => save },
} satisfies Record<string, SheetValue>;

export type ValueName = keyof typeof VALUES;

function Value({ hero, name, drafts }: { hero: Character; name: ValueName; drafts: Signal<Drafts> }): VNode {
  const { label, field = name, options, signed, guessed: isGuess, read, write }: SheetValue = VALUES[name];
  const refused = useSignal<string>();
  const draft = drafts.value[name];
  const guessed = isGuess?.(hero) ?? !hero.given.includes(field);
  const save = async (typed: string): Promise<void> => {
    const sent = drafts.value;
    const input = { hero: hero.id, [field]: write?.(typed, hero, sent) ?? typed };
    const blank = typed.trim() === "";
    refused.value = blank || (await run("edit", input)) ? undefined : typed;
    if (refused.value !== undefined) return;
    const saved = blank ? [name] : [name, field];
    drafts.value = Object.fromEntries(
      Object.entries(drafts.value).filter(([each, text]) => !saved.includes(each) || text !== sent[each]),
    );
  };
  const control = {
    "aria-label": `${label} of ${hero.name}${guessed ? ", a default" : ""}`,
    "aria-invalid": draft !== undefined && draft === refused.value,
    value: draft ?? read(hero) ?? "",
    onChange: ({ currentTarget }: { currentTarget: { value: string } }) => save(currentTarget.value),
  };
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: either branch is the control
    <label class={`value ${guessed ? "default" : ""}`}>
      {label}
      {options ? (
        <select {...control}>
          {options.map((option) => (
            <option key={option}>{option}</option>
          ))}
        </select>
      ) : (
        <input
          {...control}
          inputMode={signed ? undefined : "decimal"}
          enterKeyHint="done"
          autocomplete="off"
          placeholder="usual"
          onFocus={({ currentTarget }) => currentTarget.select()}
          onInput={({ currentTarget }) => {
            drafts.value = { ...drafts.value, [name]: currentTarget.value };
          }}
        />
      )}
    </label>
  );
}

export function Values({ hero, names }: { hero: Character; names: readonly ValueName[] }): VNode {
  const drafts = useSignal<Drafts>({});
  return (
    <div class="values">
      {names.map((name) => (
        <Value key={name} hero={hero} name={name} drafts={drafts} />
      ))}
    </div>
  );
}

export const DEFAULTS_NOTE = "A dashed value is a default. Tap any value to correct it.";

const GAME_VALUES: Readonly<Record<Game, readonly ValueName[]>> = {
  "5e": ["conSave", "poison"],
  "4e": ["fortitude", "endurance"],
  osr: ["save", "poison"],
};

/** What resists a drink, a poison or a curse in this campaign's game. */
export function defences(): readonly ValueName[] {
  return GAME_VALUES[view.value.game];
}

export function sheetValues(): readonly ValueName[] {
  return ["hp", "hpMax", "level", "gold", "str", "dex", "con", "int", "wis", "cha", "hitDie", ...defences()];
}
