// The GM's page for any pastime that is a document, at `#play/ID`.
import "./play-page.css";
import { useSignal } from "@preact/signals";
import { Copy, Pencil } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { HeroId } from "../../../kernel/index.ts";
import type { PastimeView } from "../../../systems/pastimes/listing.ts";
import { Earlier, Ending, usePastime } from "../../gm/pastime.tsx";
import { Roster, useCompany } from "../../gm/roster.tsx";
import { heroOf, run, view } from "../../session.ts";
import { Dock } from "../../ui/acting/dock.tsx";
import { Card, Options } from "../../ui/controls.tsx";
import { valuesFor } from "../../ui/hero/values.tsx";
import { Banner, pictureNamed } from "../../ui/pictures.tsx";
import { Telling } from "../../ui/story/telling.tsx";
import { pictureOf } from "../index.ts";
import { Boards, PanelActions } from "../panels.tsx";
import { DOCUMENTS } from "../sitting.ts";
import { OfferSwitch } from "./offers.tsx";
import { About, BeginButton } from "./setting-out.tsx";
import { Asks, Price, Prospects, type Terms, usePastimes, useTerms } from "./terms.tsx";

function OddsCard({ terms, heroes }: { terms: Terms; heroes: readonly HeroId[] }): VNode {
  const picked = useSignal<HeroId>();
  const hero = heroes.find((id) => id === picked.value) ?? heroes[0];
  const odds = terms.oddsFor(hero);
  const options = heroes.map((id) => ({ id, label: heroOf(id)?.name ?? id }));
  const whose = (
    <select aria-label="Whose odds" value={hero} onChange={({ currentTarget }) => (picked.value = currentTarget.value)}>
      <Options options={options} />
    </select>
  );
  return (
    <Card title="The odds" aside={heroes.length > 1 && whose}>
      {odds ? <Prospects odds={odds} /> : <p class="empty">{terms.quote && "None until somebody can set out."}</p>}
    </Card>
  );
}

/** The list of who goes may be out of sight. */
function beginFor(heroes: readonly HeroId[]): string {
  if (heroes.length === 0) return "Choose who goes";
  return `Begin for ${heroes.length > 2 ? `${heroes.length} heroes` : heroes.map((id) => heroOf(id)?.name).join(" and ")}`;
}

function SettingOut({ pastime }: { pastime: PastimeView }): VNode {
  const { id, name, tagline, picture, origin, time, asks } = pastime;
  const company = useCompany(
    time === "days" ? "days" : "evening",
    asks.some(({ kind }) => kind === "rival") ? 1 : undefined,
  );
  const { heroes } = company;
  const terms = useTerms({ pastime: id, heroes });
  const values = terms.quote?.uses.flatMap((use) => (use === "saves" ? valuesFor(use) : use)) ?? ["gold"];
  const short = (hero: HeroId): boolean => !!terms.quote?.terms.some((each) => each.hero === hero && each.short);
  return (
    <>
      <Banner picture={pictureNamed(picture)} title={name}>
        {tagline}
      </Banner>
      <div class="setting-out-cards">
        <Card title="What it takes">
          <Asks terms={terms} />
          <Price terms={terms} />
          <About pastime={pastime} />
        </Card>
        <Roster
          title="Who goes?"
          company={company}
          values={[...new Set(values)]}
          note={(hero) => (heroes.includes(hero.id) && short(hero.id) ? "Cannot pay" : undefined)}
          ordered
        />
        <OddsCard terms={terms} heroes={heroes} />
      </div>
      <div class="card">
        <OfferSwitch pastime={pastime} />
        <a class="button" href={`#build/${id}`}>
          {origin === "shipped" ? <Copy /> : <Pencil />}
          {origin === "shipped" ? "Make your own from this" : "Edit this pastime"}
        </a>
      </div>
      <Dock>
        <BeginButton terms={terms} onClick={() => run("play", { pastime: id, heroes, with: terms.wishes })}>
          {beginFor(heroes)}
        </BeginButton>
      </Dock>
    </>
  );
}

function Missing(): VNode {
  return (
    <>
      <h1 class="page-title">No such pastime</h1>
      <p>This campaign has no pastime at this address. It may have been removed.</p>
      <Dock>
        <a class="button primary" href="#table">
          Back to the table
        </a>
      </Dock>
    </>
  );
}

export function PlayPage({ subject }: { subject?: string }): VNode {
  const pastimes = usePastimes();
  const { sitting, panels, underWay, ending } = usePastime(DOCUMENTS);
  const inPlay = sitting?.ended ? undefined : sitting?.played?.id;
  // Only one is played at a time, so the page follows it, and is there for its ending.
  useLayoutEffect(() => {
    if (underWay && inPlay && inPlay !== subject) location.replace(`#play/${inPlay}`);
  }, [underWay, inPlay, subject]);
  if (underWay) {
    return (
      <>
        <h1 class="unseen">{inPlay ? sitting?.title : view.value.name}</h1>
        <Boards panels={panels} />
        <Telling />
        <PanelActions panels={panels}>{inPlay && <Earlier sitting={sitting} />}</PanelActions>
      </>
    );
  }
  if (ending && ending.played?.id === subject) {
    return (
      <>
        <Banner picture={pictureOf(ending)} title={ending.title} />
        <Ending sitting={ending} again="Once more">
          <Earlier sitting={{ ...ending, scenes: ending.scenes.filter((id) => !ending.closing?.includes(id)) }} />
        </Ending>
      </>
    );
  }
  const pastime = pastimes?.find(({ id }) => id === subject);
  return pastime ? <SettingOut pastime={pastime} /> : pastimes ? <Missing /> : <Dock />;
}
