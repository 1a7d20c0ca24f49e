// The party and the clock, as they stand beside every page.
import "./party.css";
import { Plus, Smartphone } from "lucide-preact";
import type { VNode } from "preact";
import { pageState, run, view } from "../session.ts";
import { Actions } from "../ui/acting/actions.tsx";
import { openCommand } from "../ui/acting/command-form.tsx";
import { Button, Card } from "../ui/controls.tsx";
import { closeDialog, openDialog } from "../ui/dialog.tsx";
import { HeroGlance } from "../ui/hero/hero.tsx";
import { Timeline } from "../ui/hero/timeline.tsx";
import { HeroSheet } from "./hero-sheet.tsx";

export function PartyCard(): VNode {
  const { characters } = view.value;
  const add = <Button kind="quiet" icon={Plus} label="Add a hero" onClick={() => openCommand("add", "Add a hero")} />;
  return (
    <Card title="The party" aside={add}>
      <ul class="party">
        {characters.map((hero) => {
          const device = pageState.value.devices?.find(({ heroes }) => heroes.includes(hero.id));
          return (
            <li key={hero.id} class="stack tight">
              <button type="button" onClick={() => openDialog(hero.name, <HeroSheet id={hero.id} />)}>
                <HeroGlance hero={hero}>
                  {device && (
                    <span
                      class={`phone ${device.online ? "online" : ""}`}
                      role="img"
                      aria-label={device.online ? "on a phone" : "phone away"}
                    >
                      <Smartphone />
                    </span>
                  )}
                </HeroGlance>
              </button>
              {!hero.conscious && <Actions actions={hero.actions} />}
            </li>
          );
        })}
      </ul>
      {characters.length === 0 && (
        <>
          <p class="empty">Nobody is here yet. A name is all that a hero needs.</p>
          <Button onClick={() => run("sample-party")}>Add the sample party</Button>
          <a class="button" href="#import">
            Import heroes
          </a>
        </>
      )}
    </Card>
  );
}

const WAITS = {
  "10m": "10 minutes",
  "1h": "An hour",
  morning: "Until morning",
  evening: "Until evening",
  "1d": "A day",
};

export function PassTime(): VNode {
  const pass = async (command: string, input: Record<string, string>): Promise<void> => {
    if (await run(command, input)) closeDialog();
  };
  return (
    <div class="stack">
      <div class="choices">
        {Object.entries(WAITS).map(([duration, label]) => (
          <Button key={duration} onClick={() => pass("wait", { duration })}>
            {label}
          </Button>
        ))}
        <Button onClick={() => openCommand("wait", "Let time pass")}>Another time…</Button>
        <a class="button" href="#downtime">
          Downtime…
        </a>
      </div>
      <p class="soft">Waiting heals nobody. A rest somewhere safe does.</p>
      <div class="choices">
        <Button onClick={() => pass("rest", { length: "short" })}>Short rest</Button>
        <Button onClick={() => pass("rest", { length: "long" })}>{view.value.rules.longRest}</Button>
      </div>
      <Timeline items={view.value.timeline} />
    </div>
  );
}

export function TimeCard(): VNode {
  return (
    <Card title="What ends when">
      <Timeline items={view.value.timeline} most={5} />
      <div class="row">
        <Button onClick={() => run("wait", { duration: "1h" })}>+1 hour</Button>
        <Button onClick={() => openDialog("Let time pass", <PassTime />)}>Wait or rest…</Button>
      </div>
    </Card>
  );
}
