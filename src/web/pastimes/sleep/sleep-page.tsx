import { useSignal } from "@preact/signals";
import { ChevronLeft, ChevronRight, MoonStar } from "lucide-preact";
import type { VNode } from "preact";
import type { Character } from "../../../rules/index.ts";
import { recall, remember } from "../../device-memory.ts";
import { Secrets, TodosOf } from "../../gm/notes-page.tsx";
import { Earlier, Ending, HowItPlays, usePastime } from "../../gm/pastime.tsx";
import { Roster, useCompany } from "../../gm/roster.tsx";
import { run, useCommand, view } from "../../session.ts";
import { linesOf, scenesOf } from "../../story.ts";
import { Dock } from "../../ui/acting/dock.tsx";
import { linkOf, OddsButton } from "../../ui/acting/odds.tsx";
import { Prompt } from "../../ui/acting/prompt.tsx";
import { Button } from "../../ui/controls.tsx";
import { CopyResult } from "../../ui/copy-button.tsx";
import { Field } from "../../ui/fields.tsx";
import { useFromTheTop } from "../../ui/from-the-top.ts";
import { valuesFor } from "../../ui/hero/values.tsx";
import { Banner } from "../../ui/pictures.tsx";
import { Telling } from "../../ui/story/telling.tsx";
import { PanelActions } from "../panels.tsx";
import type { Playing } from "../sitting.ts";

/** The scene being told, or one that the GM has turned back to. A new scene brings them to the present. */
function Night({ sitting, panels }: Playing): VNode {
  const now = scenesOf();
  const earlier = scenesOf(sitting?.scenes ?? []).filter((scene) => !now.includes(scene));
  const turned = useSignal<{ readonly from?: string; readonly back: number }>({ back: 0 });
  const from = now.at(-1)?.id;
  const back = turned.value.from === from ? turned.value.back : 0;
  const scenes = back > 0 ? earlier.slice(-back).slice(0, 1) : now;
  useFromTheTop(back);
  const turn = (by: number) => (): void => {
    turned.value = { from, back: back + by };
  };
  return (
    <>
      <Telling scenes={scenes}>
        <Prompt over={back > 0 ? "Earlier tonight" : "Read aloud"} text={scenes[0]?.title ?? "Lying down"}>
          <CopyResult lines={linesOf(scenes)} />
          <Button
            kind="quiet"
            icon={ChevronLeft}
            label="Back a scene"
            disabled={back >= earlier.length}
            onClick={turn(1)}
          />
          <Button kind="quiet" icon={ChevronRight} label="On a scene" disabled={back === 0} onClick={turn(-1)} />
        </Prompt>
      </Telling>
      <PanelActions panels={panels}>
        <TodosOf sitting={sitting} />
      </PanelActions>
    </>
  );
}

function restfulness(hero: Character & { sleepFactor?: number }): string {
  return hero.hp === hero.hpMax ? "Unhurt, so sure to sleep well" : `Sleep-Factor ${hero.sleepFactor}`;
}

function LyingDown(): VNode {
  const company = useCompany("camp");
  const sleep = useCommand("sleep");
  const { name: campaign } = view.value;
  const field = sleep?.fields.find(({ name }) => name === "dungeon");
  const typed = useSignal(recall(`dungeon.${campaign}`) ?? "");
  const dungeon = typed.value.trim() || undefined;
  const rename = (to: unknown): void => {
    typed.value = String(to);
    remember(`dungeon.${campaign}`, typed.value);
  };
  return (
    <>
      <Roster
        title="How hurt are they?"
        company={company}
        values={["hp", "hpMax", "level", "con", ...valuesFor("saves")]}
        note={restfulness}
      />
      <div class="card">{field && <Field field={field} value={typed.value} onChange={rename} />}</div>
      <HowItPlays pastime="dungeon-sleep" />
      <Dock>
        <OddsButton
          odds={linkOf(sleep, { heroes: company.named })}
          kind="primary"
          icon={MoonStar}
          disabled={company.heroes.length === 0}
          onClick={() => run("sleep", { dungeon, heroes: company.named })}
        >
          Put out the light{dungeon && ` in ${dungeon}`}
        </OddsButton>
      </Dock>
    </>
  );
}

export function SleepPage(): VNode {
  const pastime = usePastime("dungeon-sleep");
  return (
    <>
      <Banner picture="dungeon" title="A dungeon night" yields={pastime.underWay}>
        The worse the wounds, the worse the dreams.
      </Banner>
      {pastime.underWay ? (
        <Night {...pastime} />
      ) : pastime.ending ? (
        <Ending sitting={pastime.ending} again="Another night">
          <Secrets />
          <Earlier sitting={pastime.ending} />
        </Ending>
      ) : (
        <LyingDown />
      )}
    </>
  );
}
