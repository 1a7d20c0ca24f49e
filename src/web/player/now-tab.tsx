import { Dices, Drama, Sparkles } from "lucide-preact";
import type { VNode } from "preact";
import type { Character } from "../../rules/index.ts";
import { useOwnDowntime } from "../pastimes/downtime/stretch.ts";
import { pictureOf } from "../pastimes/index.ts";
import { actionsOf, Boards } from "../pastimes/panels.tsx";
import { panelsInPlay } from "../pastimes/sitting.ts";
import { attempt, myHeroes, view } from "../session.ts";
import { scenesOf } from "../story.ts";
import { Actions } from "../ui/acting/actions.tsx";
import { openCommand } from "../ui/acting/command-form.tsx";
import { Button } from "../ui/controls.tsx";
import type { Input } from "../ui/fields.tsx";
import { Changes } from "../ui/hero/changes.tsx";
import { Applies, HeroGlance } from "../ui/hero/hero.tsx";
import { gaugeOf, Tankard } from "../ui/hero/tankard.tsx";
import { Values } from "../ui/hero/values.tsx";
import { Luck } from "../ui/luck.tsx";
import { Picture, type PictureName } from "../ui/pictures.tsx";
import { Telling } from "../ui/story/telling.tsx";

function openPastimes(hero: string): Promise<void> {
  return attempt(async () => (await import("./pastimes.tsx")).openPastimes(hero));
}

/** Between pastimes, with a picture of the last, it offers the values that the next one will use. */
function HeroNow({ hero, idle, picture }: { hero: Character; idle: boolean; picture?: PictureName }): VNode {
  const { id, luck, actions } = hero;
  // A boon's own action rerolls a d20. Its form serves any dice.
  const boon = actions.find(({ command }) => command === "reroll");
  const reroll = (title: string, terms: Input) => (): void =>
    openCommand("reroll", title, { fixed: { hero: id, ...terms } });
  return (
    <section class="card hero-now" aria-label={hero.name}>
      {picture && <Picture name={picture} />}
      <div class="row">
        <HeroGlance hero={hero} />
        {gaugeOf(hero).step > 0 && <Tankard hero={hero} />}
      </div>
      <Applies hero={hero} />
      {idle && <Values hero={hero} names={["hp", "hpMax", "level", "con", "gold"]} />}
      <div class="choices">
        {luck > 0 && (
          <Button
            icon={Luck}
            onClick={reroll("Spend luck on a reroll", { boon: false, low: false, method: undefined })}
          >
            Spend luck
          </Button>
        )}
        {boon && (
          <Button icon={Sparkles} onClick={reroll("Spend a boon on a reroll", { boon: true })}>
            Spend a boon
          </Button>
        )}
        <Button icon={Dices} onClick={() => openCommand("check", "Roll a check", { fixed: { hero: id } })}>
          Roll a check
        </Button>
        {idle && hero.outings.evening.goes !== "never" && (
          <Button icon={Drama} onClick={() => openPastimes(id)}>
            Pastimes
          </Button>
        )}
      </div>
      <Actions actions={actions.filter((action) => action.priority === "aside" && action !== boon)} />
    </section>
  );
}

export function NowTab(): VNode {
  const { panels: all, waiting, unfinished, sitting, now } = view.value;
  const panels = panelsInPlay();
  const idle = panels.length + waiting.length + unfinished.length === 0;
  const own = useOwnDowntime();
  const picture = pictureOf(sitting);
  const heroes = myHeroes().map((hero, index) => (
    <HeroNow
      key={hero.id}
      hero={hero}
      idle={idle}
      picture={idle && all.length === 0 && index === 0 && hero.conscious ? picture : undefined}
    />
  ));
  return (
    <>
      {idle && <Boards panels={all} />}
      {idle && heroes}
      <Boards panels={panels} />
      <Telling scenes={own ?? scenesOf([...(sitting?.closing ?? []), ...now])} />
      <Actions actions={actionsOf(all).others} />
      {idle && <Changes sitting={sitting} />}
      {!idle && heroes}
    </>
  );
}
