import type { VNode } from "preact";
import { useGuide } from "../session.ts";
import { CommandButtons } from "../ui/acting/command-form.tsx";
import { Dock } from "../ui/acting/dock.tsx";
import { Card } from "../ui/controls.tsx";

/** Everything that the command line can do, and all of a system that has no page of its own. */
export function CommandsPage(): VNode {
  const systems = useGuide().filter(({ commands }) => commands.length > 0);
  return (
    <>
      <h1 class="page-title">Every command</h1>
      {systems.map(({ id, name, commands }) => (
        <Card key={id} title={name}>
          <CommandButtons commands={commands} />
        </Card>
      ))}
      <Dock />
    </>
  );
}
