import { Dices } from "lucide-preact";
import type { VNode } from "preact";
import { Earlier, Ending, HowItPlays, usePastime } from "../../gm/pastime.tsx";
import { Roster, useCompany } from "../../gm/roster.tsx";
import { run } from "../../session.ts";
import { Dock } from "../../ui/acting/dock.tsx";
import { Button } from "../../ui/controls.tsx";
import { Banner } from "../../ui/pictures.tsx";
import { Telling } from "../../ui/story/telling.tsx";
import { Boards, PanelActions } from "../panels.tsx";

function SettingOut(): VNode {
  const company = useCompany("evening");
  return (
    <>
      <Banner picture="town" title="A night out">
        Roll for luck, and stop before it turns.
      </Banner>
      <Roster title="Who is out?" company={company} values={["level", "gold", "luck", "str"]} ordered />
      <HowItPlays pastime="carousing" />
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
  const { sitting, panels, underWay, ending } = usePastime("carousing");
  if (underWay) {
    return (
      <>
        <h1 class="unseen">A night out</h1>
        <Boards panels={panels} />
        <Telling />
        <PanelActions panels={panels}>
          <Earlier sitting={sitting} />
        </PanelActions>
      </>
    );
  }
  if (!ending) return <SettingOut />;
  return (
    <>
      <Banner picture="dawn" title="The morning after" />
      <Ending sitting={ending} again="Another night" />
    </>
  );
}
