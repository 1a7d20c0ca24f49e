// A form for any command, made from its description in the guide.
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { CommandView } from "../../../campaign/index.ts";
import { myHeroes, run, useCommand } from "../../session.ts";
import { Fold, Form } from "../controls.tsx";
import { closeDialog, openDialog } from "../dialog.tsx";
import { type Input, useFields } from "../fields.tsx";
import { linkOf, OddsButton } from "./odds.tsx";

/** With more optional fields than this, they are folded away. */
const MOST_OPEN = 4;

export interface FormOptions {
  /** Input that is settled, and not shown. */
  readonly fixed?: Input;
  /** What the fields show at first. Only those that are changed are sent. */
  readonly current?: Input;
}

function CommandForm({ id, fixed = {}, current }: FormOptions & { id: string }): VNode {
  const command = useCommand(id);
  const { given, controls } = useFields(current);
  // A form that opens with something that must be typed, such as a name, is ready for it.
  useEffect(() => {
    if (document.activeElement?.id === "dialog-title")
      document
        .querySelector<HTMLElement>("dialog .field:first-child:not(:has(button, select)) input:required")
        ?.focus();
  }, [command?.id]);
  if (!command) return <p class="empty">One moment…</p>;

  const [only, another] = myHeroes();
  const heroFields = command.fields.filter(({ kind }) => kind === "hero");
  const settled = { ...(only && !another && heroFields[0] && { [heroFields[0].name]: only.id }), ...fixed };
  const fields = command.fields.filter(({ name, kind }) => !(name in settled) && kind !== "data");
  const extras = fields.filter(({ required, positional }) => !required && !positional);
  const folded = extras.length > MOST_OPEN && !current ? extras : [];
  const submit = async (): Promise<void> => {
    if (await run(id, { ...settled, ...given })) closeDialog();
  };
  return (
    <Form onSubmit={submit}>
      <p class="soft">{command.help}</p>
      {controls(fields.filter((field) => !folded.includes(field)))}
      {folded.length > 0 && <Fold summary="More options">{controls(folded)}</Fold>}
      <OddsButton kind="primary" odds={linkOf(command, { ...settled, ...given })}>
        {command.title}
      </OddsButton>
    </Form>
  );
}

export function openCommand(id: string, title: string, options: FormOptions = {}): void {
  openDialog(title, <CommandForm id={id} {...options} />);
}

/** Each command that a form can fill, with what it does. With a `hero`, each is for that hero. */
export function CommandButtons({ commands, hero }: { commands: readonly CommandView[]; hero?: string }): VNode {
  const fillable = commands.filter(({ fields }) => !fields.some(({ kind, required }) => kind === "data" && required));
  return (
    <div class="commands">
      {fillable.map(({ id, title, help, fields }) => {
        const name = fields.find(({ kind }) => kind === "hero")?.name;
        const open = (): void => openCommand(id, title, { fixed: hero && name ? { [name]: hero } : {} });
        return (
          <button key={id} type="button" onClick={open}>
            {title}
            <small class="soft" aria-hidden="true">
              {help}
            </small>
          </button>
        );
      })}
    </div>
  );
}
