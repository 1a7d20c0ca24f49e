// A player picks one of the offered pastimes for their hero, and sets out.
import type { VNode } from "preact";
import type { HeroId } from "../../kernel/index.ts";
import type { PastimeView } from "../../systems/pastimes/listing.ts";
import { About, BeginButton } from "../pastimes/play/setting-out.tsx";
import { TermsForm, usePastimes, useTerms } from "../pastimes/play/terms.tsx";
import { TileFace, TileGroups } from "../pastimes/play/tiles.tsx";
import { run } from "../session.ts";
import { Button, Form } from "../ui/controls.tsx";
import { closeDialog, openDialog } from "../ui/dialog.tsx";
import { Picture, pictureNamed } from "../ui/pictures.tsx";

function SettingOut({ pastime, hero }: { pastime: PastimeView; hero: HeroId }): VNode {
  const heroes = [hero];
  const terms = useTerms({ pastime: pastime.id, heroes });
  const begin = async (): Promise<void> => {
    if (await run("play", { pastime: pastime.id, heroes, with: terms.wishes })) closeDialog();
  };
  return (
    <Form class="stack setting-out" onSubmit={begin}>
      <Picture name={pictureNamed(pastime.picture)} />
      <TermsForm terms={terms} />
      <About pastime={pastime} />
      <Button onClick={() => openPastimes(hero)}>Something else</Button>
      <BeginButton terms={terms}>{pastime.time === "none" ? "Begin" : "Ask the GM's leave"}</BeginButton>
    </Form>
  );
}

function Offered({ hero }: { hero: HeroId }): VNode {
  const pastimes = usePastimes();
  if (!pastimes?.length) return <p class="empty">{pastimes ? "The GM offers none just now." : "One moment…"}</p>;
  const tile = (pastime: PastimeView): VNode => (
    <button
      key={pastime.id}
      type="button"
      onClick={() => openDialog(pastime.name, <SettingOut pastime={pastime} hero={hero} />)}
    >
      <TileFace pastime={pastime} />
    </button>
  );
  return (
    <div class="stack">
      <TileGroups pastimes={pastimes} tile={tile} />
    </div>
  );
}

export function openPastimes(hero: HeroId): void {
  openDialog("Pastimes", <Offered hero={hero} />);
}
