// A shape's fields as arguments and flags.
import { Argument, type Command as CliCommand, Option } from "commander";
import type { FieldForm, Shape } from "../kernel/index.ts";

type Named = [name: string, field: Shape[string]];

const PLACEHOLDERS: Partial<Record<FieldForm["kind"], string>> = {
  number: "n",
  hero: "name",
  heroes: "names",
  list: "a,b",
};

function describe({ label, help, options, kind, initial }: FieldForm): string {
  const choices = kind === "choice" && Array.isArray(options) ? options.map(({ id }) => id).join(", ") : undefined;
  const details = [help, choices, initial && `by default ${initial}`].filter(Boolean).join("; ");
  return details ? `${label}: ${details}` : label;
}

function isDuration([, { form }]: Named): boolean {
  return form.kind === "duration";
}

/** The arguments by name. A duration may be typed as several words: `wait 2 hours`, `revel 1 month Ada`. */
function argumentsOf(positional: readonly Named[], typed: readonly unknown[]): Record<string, unknown> {
  const values = [...typed];
  const at = positional.findIndex(isDuration);
  const [duration, rest] = at < 0 ? [] : values.slice(at);
  if (Array.isArray(duration)) values[at] = duration.length > 0 ? duration.join(" ") : undefined;
  else if (/^[\d.]+$/.test(String(duration)) && Array.isArray(rest) && rest.length > 0) {
    values.splice(at, 2, `${duration} ${rest[0]}`, rest.slice(1));
  }
  return Object.fromEntries(positional.map(([name], index) => [name, values[index]]));
}

/** Declares a shape's fields as arguments and flags. Gives the function that gathers them again by name. */
export function declareFields(cli: CliCommand, shape: Shape): () => Record<string, unknown> {
  const fields = Object.entries(shape).filter(([, { form }]) => form.kind !== "data");
  const positional = fields.filter(([, { form }]) => form.positional);
  for (const field of fields) {
    const [name, { form }] = field;
    const flag = name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    if (form.positional) {
      const several = isDuration(field) && field === positional.at(-1);
      const word = form.kind === "heroes" ? "names..." : several ? `${flag}...` : flag;
      cli.addArgument(new Argument(form.required ? `<${word}>` : `[${word}]`, describe(form)));
    } else if (form.kind === "switch") {
      cli.option(`--${flag}`, describe(form));
      cli.addOption(new Option(`--no-${flag}`, `The opposite of --${flag}`).hideHelp(form.initial === false));
    } else cli.option(`--${flag} <${PLACEHOLDERS[form.kind] ?? flag}>`, describe(form));
  }
  return () => ({ ...cli.opts(), ...argumentsOf(positional, cli.processedArgs) });
}
