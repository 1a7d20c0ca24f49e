import "../../gm/pages.css";
import { Sparkles, Tent } from "lucide-preact";
import type { VNode } from "preact";
import type { OddsLink } from "../../../kernel/index.ts";
import { Ending, HowItPlays, usePastime } from "../../gm/pastime.tsx";
import { Roster, useCompany } from "../../gm/roster.tsx";
import { run, useCommand } from "../../session.ts";
import { Dock } from "../../ui/acting/dock.tsx";
import { linkOf, OddsButton, OddsPhrase, useOdds } from "../../ui/acting/odds.tsx";
import { Button, Card, Fold } from "../../ui/controls.tsx";
import { useFields } from "../../ui/fields.tsx";
import { Banner } from "../../ui/pictures.tsx";
import { Telling } from "../../ui/story/telling.tsx";

function SpanOdds({ odds }: { odds?: OddsLink }): VNode {
  return <OddsPhrase now={useOdds(odds)} />;
}

function SettingOut(): VNode {
  const company = useCompany("days");
  const revel = useCommand("revel");
  const fields = revel?.fields ?? [];
  const { given, controls, set } = useFields();
  const spans = fields.find(({ name }) => name === "duration")?.options ?? [];
  const duration = given.duration ?? spans[0]?.id;
  return (
    <>
      <Card title="For how long?">
        <div class="spans">
          {spans.map(({ id }, index) => (
            <Button key={id} pressed={id === duration} onClick={() => set("duration", id)}>
              <span class="sparks">
                {Array.from({ length: index + 1 }, (_, spark) => (
                  <Sparkles key={spark} />
                ))}
              </span>
              <strong>{id}</strong>
              <SpanOdds odds={linkOf(revel, { duration: id })} />
            </Button>
          ))}
        </div>
        <Fold summary="Another length, a cost or a named benefit">
          {controls(fields.filter(({ name }) => name !== "heroes").map((field) => ({ ...field, options: [] })))}
        </Fold>
      </Card>
      <Roster title="Who revels?" company={company} values={["gold"]} />
      <HowItPlays pastime="revels" />
      <Dock>
        <OddsButton
          odds={linkOf(revel, { duration })}
          kind="primary"
          icon={Tent}
          disabled={company.heroes.length === 0 || !duration}
          onClick={() => run("revel", { ...given, duration, heroes: company.named })}
        >
          Revel for {String(duration ?? "…")}
        </OddsButton>
      </Dock>
    </>
  );
}

export function RevelPage(): VNode {
  const { underWay, ending } = usePastime("revels");
  return (
    <>
      <Banner picture="fair" title="A revel" yields={underWay}>
        Days at ease, for a chance of boons.
      </Banner>
      {underWay ? (
        <>
          <Telling />
          <Dock />
        </>
      ) : ending ? (
        <Ending sitting={ending} again="Another revel" />
      ) : (
        <SettingOut />
      )}
    </>
  );
}
