import { LogOut, UserPlus } from "lucide-preact";
import type { VNode } from "preact";
import { host, myHeroes, useGuide, view } from "../session.ts";
import { CommandButtons } from "../ui/acting/command-form.tsx";
import { Button, Card, Fold } from "../ui/controls.tsx";
import { openDialog } from "../ui/dialog.tsx";
import { Callings } from "../ui/hero/callings.tsx";
import { Timeline } from "../ui/hero/timeline.tsx";
import { DEFAULTS_NOTE, sheetValues, Values } from "../ui/hero/values.tsx";
import { ThemeSwitch } from "../ui/theme.tsx";
import { useSuited } from "../ui/use-answer.ts";
import { HeroPicker } from "./join.tsx";

export function SheetTab(): VNode {
  const heroes = myHeroes();
  const commands = useGuide().flatMap((system) => system.commands);
  const suited = useSuited(heroes.map(({ id }) => id));
  const general = commands.filter(({ fields }) => !fields.some(({ kind, required }) => kind === "hero" && required));
  return (
    <>
      {heroes.map((hero) => (
        <Card key={hero.id} title={hero.name}>
          <Values hero={hero} names={sheetValues()} />
          <p class="soft">{DEFAULTS_NOTE}</p>
          <Callings hero={hero} />
        </Card>
      ))}
      <Card title="What ends when">
        <Timeline items={view.value.timeline.filter(({ hero }) => !hero || heroes.some(({ id }) => id === hero))} />
      </Card>
      <Card title="Things to do">
        <CommandButtons commands={suited} />
        <Fold summary="Dice, lists and more">
          <CommandButtons commands={general} />
        </Fold>
      </Card>
      <Card title="This phone">
        <ThemeSwitch />
        <Button icon={UserPlus} onClick={() => openDialog("Play another hero too", <HeroPicker />)}>
          Play another hero too
        </Button>
        {heroes.map(({ id, name }) => (
          <Button key={id} kind="quiet" icon={LogOut} onClick={() => host({ do: "leave-hero", hero: id })}>
            Stop playing {name}
          </Button>
        ))}
      </Card>
    </>
  );
}
