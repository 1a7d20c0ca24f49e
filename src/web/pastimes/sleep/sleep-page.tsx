import { useSignal } from "@preact/signals";
import { ArrowRight, ChevronLeft, ChevronRight, MoonStar, Sunrise } from "lucide-preact";
import type { VNode } from "preact";
import type { HeroId, Line } from "../../../kernel/index.ts";
import type { Character } from "../../../rules/index.ts";
import { recall, remember } from "../../device-memory.ts";
import { Secrets } from "../../gm/notes-page.tsx";
import { Ending, HowItPlays, usePastime } from "../../gm/pastime.tsx";
import { Roster, useCompany } from "../../gm/roster.tsx";
import { act, heroOf, run, useCommand, view } from "../../session.ts";
import { Dock } from "../../ui/acting/dock.tsx";
import { linkOf, OddsButton } from "../../ui/acting/odds.tsx";
import { Prompt } from "../../ui/acting/prompt.tsx";
import { Button } from "../../ui/controls.tsx";
import { CopyResult } from "../../ui/copy-button.tsx";
import { Field } from "../../ui/fields.tsx";
import { useFromTheTop } from "../../ui/from-the-top.ts";
import { valuesFor } from "../../ui/hero/values.tsx";
import { Banner } from "../../ui/pictures.tsx";
import { Lines } from "../../ui/story/lines.tsx";

interface Scene {
  /** Whose event it is. The first scene, of everyone lying down, has none. */
  readonly hero?: HeroId;
  readonly lines: Line[];
}

/** The night so far, cut where each event's cover text begins. */
function scenesOf(lines: readonly Line[]): Scene[] {
  const secrets = view.value.gm?.secrets ?? [];
  const scenes: Scene[] = [{ lines: [] }];
  for (const line of lines) {
    const { text, hero } = line;
    if (secrets.some((secret) => secret.cover === text && secret.hero === hero)) scenes.push({ hero, lines: [] });
    scenes.at(-1)?.lines.push(line);
  }
  return scenes;
}

const titleOf = ({ hero }: Scene): string => (hero ? `${heroOf(hero)?.name}'s night` : "Lying down");

function Night(): VNode {
  const scenes = scenesOf(view.value.pending);
  const wanted = useSignal(0);
  const index = Math.min(wanted.value, scenes.length - 1);
  const scene = scenes[index] as Scene;
  const next = scenes[index + 1];
  const morning = view.value.waiting.find(({ options }) => options.includes("morning"));
  useFromTheTop(index);
  const turn = (by: number) => (): void => {
    wanted.value = index + by;
  };
  return (
    <>
      <section class="card" aria-live="polite">
        <Prompt
          hero={scene.hero}
          over={scenes.length > 1 ? `${index + 1} of ${scenes.length}` : "Read aloud"}
          text={titleOf(scene)}
        >
          <CopyResult lines={scene.lines} />
          <Button kind="quiet" icon={ChevronLeft} label="Back a scene" disabled={index === 0} onClick={turn(-1)} />
          <Button kind="quiet" icon={ChevronRight} label="On a scene" disabled={!next} onClick={turn(1)} />
        </Prompt>
        <Lines key={index} lines={scene.lines.filter(({ tone }) => tone !== "heading")} fresh />
      </section>
      <Dock first={!!(next ?? morning)}>
        {!next && morning && (
          <Button
            kind="primary"
            icon={Sunrise}
            onClick={() => act({ do: "answer", question: morning.id, value: "morning" })}
          >
            Morning
          </Button>
        )}
        {next && (
          <Button kind="primary" icon={ArrowRight} onClick={turn(1)}>
            {titleOf(next)}
          </Button>
        )}
      </Dock>
    </>
  );
}

function restfulness(hero: Character & { sleepFactor?: number }): string {
  return hero.hp === hero.hpMax ? "Unhurt, so sure to sleep well" : `Sleep-Factor ${hero.sleepFactor}`;
}

function LyingDown(): VNode {
  const company = useCompany();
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
      <HowItPlays systems={["dungeon-sleep"]} />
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
  const night = pastime.chapter[0]?.lines ?? [];
  // Where there were events, everything before the morning has been read out already.
  const morning = night.some(({ secret }) => secret) ? night.findLastIndex(({ tone }) => tone === "heading") : 0;
  const later = pastime.chapter.slice(1).flatMap(({ lines }) => lines);
  return (
    <>
      <Banner picture="dungeon" title="A dungeon night" yields={pastime.asking}>
        The worse the wounds, the worse the dreams.
      </Banner>
      {pastime.asking ? (
        <Night />
      ) : pastime.ended ? (
        <Ending pastime={pastime} again="Another night" lines={[...night.slice(morning), ...later]}>
          <Secrets />
        </Ending>
      ) : (
        <LyingDown />
      )}
    </>
  );
}
