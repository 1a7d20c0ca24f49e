import type { GmView, SystemGuide, View } from "../../campaign/index.ts";
import type { Character } from "../../rules/index.ts";
import { actionLines, nameOf, panelLines, questionLines } from "./questions.ts";
import { heroLines, partyLines } from "./sheets.ts";
import { storyLines } from "./story.ts";
import { heading, item, paint, paragraph } from "./terminal.ts";

function section(title: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? [heading(title), ...lines] : [];
}

function gmLines({ todos, secrets }: GmView, view: View): string[] {
  return [
    ...section(
      "To do",
      todos.flatMap(({ id, text, actions }) => [item(`  ${id}. `, text), ...actionLines(actions, view)]),
    ),
    ...section(
      "Secrets",
      secrets.map(({ id, title, truth }) => item(`  ${id}. `, `${title}: ${truth}`)),
    ),
  ];
}

function comingLines(timeline: View["timeline"], heroes: readonly Character[]): string[] {
  const lines = timeline.map(({ time, text, hero }) => {
    const name = nameOf(hero, heroes);
    return item(`  ${time}  `, `${name ? `${name}: ` : ""}${text}`);
  });
  return section("Coming up", lines);
}

function titleLine({ name, rules, time }: View): string {
  return `${paint(["bold", "yellow"], name)}  ${paint("dim", rules.name)}  ${time}\n`;
}

export function statusLines(view: View): string[] {
  const { characters, pending } = view;
  const soFar = storyLines(pending, false);
  return [
    titleLine(view),
    ...(characters.length > 0 ? partyLines(characters) : ['No heroes yet. Add one with "add NAME".']),
    ...characters.flatMap((hero) => heroLines(hero, view, false)),
    ...comingLines(view.timeline, characters),
    ...(view.gm ? gmLines(view.gm, view) : []),
    ...(pending[0]?.tone === "heading" ? soFar : section("So far", soFar)),
    ...view.panels.flatMap((panel) => panelLines(panel, view)),
    ...questionLines(view),
  ];
}

/** All that is known of some heroes, and nothing of the rest. */
export function sheetLines(heroes: readonly Character[], view: View): string[] {
  const timeline = view.timeline.filter(({ hero }) => heroes.some(({ id }) => id === hero));
  return [
    titleLine(view),
    ...partyLines(heroes),
    ...heroes.flatMap((hero) => heroLines(hero, view, true)),
    ...comingLines(timeline, heroes),
  ];
}

export function settingLines(guide: readonly SystemGuide[]): string[] {
  return guide.flatMap(({ name, settings }) =>
    section(
      name,
      settings.flatMap(({ name: key, value, isDefault, kind, label, help, options, min, max, ruling }) => {
        const values =
          kind === "switch"
            ? "on, off"
            : kind === "number"
              ? `${min} to ${max}`
              : options.map(({ id }) => id).join(", ");
        const now = kind === "switch" ? (value ? "on" : "off") : String(value);
        return [
          `  ${paint("bold", key)} ${paint(isDefault ? undefined : "yellow", now)}  ${paint("dim", values && `(${values})`)}`,
          paragraph(`${label}${help ? `: ${help}` : ""}.${ruling ? ` Ruling: ${ruling.text}` : ""}`, "dim", "    "),
        ];
      }),
    ),
  );
}

export function ruleLines(guide: readonly SystemGuide[], credits: readonly string[]): string[] {
  const systems = guide.flatMap(({ name, about, rulings }) => [
    heading(name),
    ...(about ? [paragraph(about)] : []),
    ...rulings.map(({ kind, topic, text }) =>
      paragraph(`${kind === "ours" ? "Ours" : "Ruling"}, ${topic}: ${text}`, undefined, "  "),
    ),
  ]);
  return [
    ...systems,
    ...section(
      "Credits",
      credits.map((credit) => paragraph(credit, undefined, "  ")),
    ),
  ];
}
