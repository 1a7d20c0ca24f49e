import { Bell, Dices } from "lucide-preact";
import type { VNode } from "preact";
import { Earlier, Ending, HowItPlays, usePastime } from "../../gm/pastime.tsx";
import { Roster, useCompany } from "../../gm/roster.tsx";
import { run, view } from "../../session.ts";
import { latestLines } from "../../story.ts";
import { NextAction } from "../../ui/acting/actions.tsx";
import { Dock } from "../../ui/acting/dock.tsx";
import { Button } from "../../ui/controls.tsx";
import { Banner } from "../../ui/pictures.tsx";
import { Telling } from "../../ui/story/telling.tsx";
import { PanelBoard, panelOf } from "../panels.tsx";

function SettingOut(): VNode {
  const company = useCompany((hero) => hero.conscious);
  return (
    <>
      <Banner picture="town" title="A night out">
        Roll for luck, and stop before it turns.
      </Banner>
      <Roster title="Who is out?" company={company} values={["level", "gold", "luck", "str"]} ordered />
      <HowItPlays systems={["carousing"]} />
      <Dock>
        <Button
          kind="primary"
          icon={Dices}
          disabled={company.heroes.length === 0}
          onClick={() => run("carouse", { heroes: company.named })}
        >
          Start the night
        </Button>
      </Dock>
    </>
  );
}

export function CarousePage(): VNode {
  const pastime = usePastime("carousing");
  const { chapter, asking, ended } = pastime;
  const panel = panelOf("carousing");
  if (panel || asking) {
    const [next, ...others] = panel?.actions ?? [];
    return (
      <>
        <h1 class="unseen">A night out</h1>
        {panel && <PanelBoard panel={panel} />}
        <Telling lines={latestLines(chapter)} />
        {others.map(({ label, command, input }) => (
          <Button key={command} kind="quiet" icon={Bell} onClick={() => run(command, input)}>
            {label}
          </Button>
        ))}
        <Earlier entries={chapter.slice(-6, view.value.pending.length > 0 ? undefined : -1)} />
        <Dock>{next && <NextAction action={next} />}</Dock>
      </>
    );
  }
  if (!ended) return <SettingOut />;
  return (
    <>
      <Banner picture="dawn" title="The morning after" />
      <Ending
        pastime={pastime}
        again="Another night"
        lines={chapter.at(-1)?.lines.filter(({ tone }) => tone !== "heading")}
      />
    </>
  );
}
