// The blanks that hold words, a name, or one of a list.
import { X } from "lucide-preact";
import type { VNode } from "preact";
import type { Option, Wordings } from "../../../../kernel/index.ts";
import { Button } from "../../../ui/controls.tsx";
import { useBlank, useEditing } from "../editing.tsx";
import { followValue, nameFrom } from "../names.ts";
import { withValueAt } from "../paths.ts";
import { Box, type BoxProps, List } from "./box.tsx";
import type { BlankProps } from "./numbers.tsx";
import { wordsMenu } from "./values.ts";

interface WordsProps extends BlankProps {
  readonly long?: boolean;
  /** What belongs here, for one that must be filled in. */
  readonly hint?: string;
  /** What its words can be filled in with in play. By default, nothing. */
  readonly holds?: "values" | "anything";
  readonly suggest?: readonly string[];
}

function WordsBox({ holds, suggest = [], ...box }: BoxProps & Pick<WordsProps, "holds" | "suggest">): VNode {
  const place = useEditing();
  const menu: BoxProps["menu"] = (put, caret) => [
    ["Suggestions", suggest.map((label) => ({ label, pick: () => put(label) }))],
    ...(holds
      ? wordsMenu(place, holds === "values", (text) => put(box.text.slice(0, caret) + text + box.text.slice(caret)))
      : []),
  ];
  return <Box {...box} menu={holds || suggest.length > 0 ? menu : undefined} />;
}

export function Words({ of, or, hint, ...rest }: WordsProps): VNode {
  const { value = "", wrong, type } = useBlank<string | number>(of);
  const onInput = (text: string): void => type(or && !text.trim() ? undefined : text);
  return <WordsBox {...rest} text={String(value)} wrong={wrong} placeholder={or ?? hint} onInput={onInput} />;
}

/** A line, or several wordings of it. */
export function Lines({ of, label, hint }: WordsProps): VNode {
  const { at, problems } = useEditing();
  const { value = "", wrong, set, type } = useBlank<Wordings>(of);
  const lines = [value].flat();
  const joined = (all: readonly string[]): Wordings => (all.length === 1 ? (all[0] as string) : all);
  const marked = problems.flatMap(({ path }) => (path.slice(0, -1).join() === [...at, of].join() ? path.at(-1) : []));
  return (
    <span class="wordings">
      {lines.map((text, index) => (
        <span key={index} class="row">
          <WordsBox
            {...{ text, long: true, holds: "anything", placeholder: hint }}
            label={index === 0 ? label : `${label}, wording ${index + 1}`}
            wrong={wrong && (marked.length === 0 || marked.includes(index))}
            onInput={(typed) => type(joined(lines.with(index, typed)))}
          />
          {lines.length > 1 && (
            <Button
              kind="quiet"
              icon={X}
              label={`Remove wording ${index + 1}`}
              onClick={() => set(joined(lines.toSpliced(index, 1)))}
            />
          )}
        </span>
      ))}
    </span>
  );
}

/** The name of a value. Whatever reads it follows a change. */
export function Name({ of, label }: BlankProps): VNode {
  const { change } = useEditing();
  const { path, value = "", wrong } = useBlank<string>(of);
  const rename = (text: string): void => {
    const name = nameFrom(text);
    if (text.trim()) change((now) => followValue(withValueAt(now, path, name), value, name));
  };
  return <Box label={label} text={`@${value}`} wrong={wrong} onDone={rename} />;
}

export function OneOf({ of, label, or, options }: BlankProps & { options: readonly Option[] }): VNode {
  const { value = "", wrong, set } = useBlank<string>(of);
  const all = or ? [{ id: "", label: or }, ...options] : options;
  return (
    <List label={label} options={all} chosen={String(value)} wrong={wrong} onPick={(id) => set(id || undefined)} />
  );
}

export function plainOptions(ids: readonly string[]): Option[] {
  return ids.map((id) => ({ id, label: id }));
}
