import { LogOut, X } from "lucide-preact";
import type { VNode } from "preact";
import { heroOf, run } from "../session.ts";
import { Actions } from "../ui/acting/actions.tsx";
import { CommandButtons, openCommand } from "../ui/acting/command-form.tsx";
import { Button, Fold } from "../ui/controls.tsx";
import { closeDialog } from "../ui/dialog.tsx";
import { Callings } from "../ui/hero/callings.tsx";
import { Applies, HeroGlance } from "../ui/hero/hero.tsx";
import { RealDiceSwitch } from "../ui/hero/real-dice.tsx";
import { DEFAULTS_NOTE, sheetValues, Values } from "../ui/hero/values.tsx";
import { useSuited } from "../ui/use-answer.ts";

export function HeroSheet({ id }: { id: string }): VNode {
  const hero = heroOf(id);
  const commands = useSuited([id]);
  if (!hero) return <p class="empty">This hero has left the table.</p>;
  const sendHome = async (): Promise<void> => {
    if (await run("remove", { hero: id })) closeDialog();
  };
  return (
    <div class="stack">
      <HeroGlance hero={hero} />
      <Applies hero={hero} />
      <Actions actions={hero.actions} />
      {hero.guest && (
        <Button icon={LogOut} onClick={sendHome}>
          Send {hero.name} home
        </Button>
      )}
      {hero.effects.length > 0 && (
        <ul>
          {hero.effects.map(({ key, name, left, uses, cover }) => (
            <li key={key} class="row">
              <p class="grow">
                {name}{" "}
                <span class="soft">
                  {[left && `${left} left`, uses && `${uses} to use`, cover && `players see “${cover}”`]
                    .filter(Boolean)
                    .join(" · ")}
                </span>
              </p>
              <Button
                kind="quiet"
                label={`Extend ${name}`}
                onClick={() => openCommand("extend-effect", `Extend ${name}`, { fixed: { hero: id, effect: key } })}
              >
                Extend
              </Button>
              <Button
                kind="quiet"
                icon={X}
                label={`End ${name}`}
                onClick={() => run("end-effect", { hero: id, effect: key })}
              />
            </li>
          ))}
        </ul>
      )}
      <Values hero={hero} names={sheetValues()} />
      <p class="soft">{DEFAULTS_NOTE}</p>
      <Callings hero={hero} />
      <RealDiceSwitch who={[id]} label="Rolls real dice" />
      <Fold summary="Checks, damage, effects and more">
        <CommandButtons hero={id} commands={commands} />
      </Fold>
    </div>
  );
}
