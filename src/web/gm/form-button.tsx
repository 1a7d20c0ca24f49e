import type { ComponentType, VNode } from "preact";
import { type FormOptions, openCommand } from "../ui/acting/command-form.tsx";
import { Button } from "../ui/controls.tsx";

interface Props extends FormOptions {
  readonly command: string;
  /** The title of the form, and the button's name. */
  readonly title: string;
  readonly icon: ComponentType;
  /** With none, it shows only its icon. */
  readonly children?: string;
}

/** A quiet button that opens a command's form. */
export function FormButton({ command, title, icon, children, ...options }: Props): VNode {
  return (
    <Button kind="quiet" icon={icon} label={title} onClick={() => openCommand(command, title, options)}>
      {children}
    </Button>
  );
}
