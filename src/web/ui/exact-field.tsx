import type { Signal } from "@preact/signals";
import type { VNode } from "preact";

/** For text that must arrive as it is typed, such as a code, which a phone would otherwise correct. */
export function ExactField({ label, typed }: { label: string; typed: Signal<string> }): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        required
        autocomplete="off"
        autocapitalize="none"
        spellcheck={false}
        value={typed.value}
        onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
      />
    </label>
  );
}
