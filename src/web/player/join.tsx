import "../ui/welcome.css";
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import type { SeatingNews } from "../link.ts";
import { heroOf, host, myHeroes, pageState, view } from "../session.ts";
import { Button, Card } from "../ui/controls.tsx";
import { closeDialog } from "../ui/dialog.tsx";
import { Crest } from "../ui/hero/crest.tsx";
import { Picture } from "../ui/pictures.tsx";

const NEWS: Readonly<Record<SeatingNews["what"], (name: string) => string>> = {
  refused: (name) => `The GM did not give you ${name}.`,
  "handed-over": (name) => `The GM has handed ${name} to another phone.`,
  moved: (name) => `${name}'s own link was opened on another device, so ${name} is there now.`,
  freed: (name) => `The GM has freed ${name}, for anyone to take.`,
};

const linkRead = signal(false);

/** Why this device is not where its player expects. It stays until it is read, however long the phone is pocketed. */
export function News(): VNode | null {
  const { news = [], staleLink } = pageState.value;
  const lines = news.map(({ hero, what }) => NEWS[what](heroOf(hero)?.name ?? "your hero"));
  if (staleLink && !linkRead.value) lines.push(`That link is out of date, so you are back at ${view.value.name}.`);
  if (lines.length === 0) return null;
  const read = (): void => {
    linkRead.value = true;
    if (news.length > 0) void host({ do: "read-news" });
  };
  return (
    <div class="card" role="alert">
      <div class="row">
        <p class="grow">{lines.join(" ")}</p>
        <Button onClick={read}>OK</Button>
      </div>
    </div>
  );
}

/** The heroes that this device does not hold. */
export function HeroPicker(): VNode {
  const { taken = [], wanted = [] } = pageState.value;
  const heroes = view.value.characters.filter((hero) => !myHeroes().includes(hero) && !hero.dead);
  const take = async (hero: string): Promise<void> => {
    if ((await host({ do: "take-hero", hero })) && !taken.includes(hero)) closeDialog();
  };
  if (heroes.length === 0) return <p class="empty">No hero is free. They appear here as the GM adds them.</p>;
  return (
    <div class="picker">
      {heroes.map((hero) => (
        <button key={hero.id} type="button" class="button" onClick={() => take(hero.id)}>
          <Crest hero={hero} />
          <span class="grow">
            {hero.name}
            <small class="soft" aria-live="polite">
              {wanted.includes(hero.id)
                ? "Waiting for the GM to agree"
                : taken.includes(hero.id) && "On another phone. Tap to ask the GM."}
            </small>
          </span>
        </button>
      ))}
    </div>
  );
}

export function Join(): VNode {
  return (
    <main class="welcome">
      <Picture name="town">
        <h1>Pull up a stool</h1>
        <p class="clip">{view.value.name}</p>
      </Picture>
      <div class="stack">
        <News />
        <Card title="Who are you?">
          <HeroPicker />
        </Card>
      </div>
    </main>
  );
}
