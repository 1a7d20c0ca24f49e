import "../ui/welcome.css";
import type { VNode } from "preact";
import { host, myHeroes, seat, view } from "../session.ts";
import { Card } from "../ui/controls.tsx";
import { closeDialog } from "../ui/dialog.tsx";
import { Crest } from "../ui/hero/crest.tsx";
import { Picture } from "../ui/pictures.tsx";

/** The heroes that this device does not hold. */
export function HeroPicker(): VNode {
  const { taken = [], wanted = [] } = seat.value;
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
        <Card title="Who are you?">
          <HeroPicker />
        </Card>
      </div>
    </main>
  );
}
