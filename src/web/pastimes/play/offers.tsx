// On the GM's Table page: the pastimes that are documents, and the choice of which the players are offered.

import { Plus } from "lucide-preact";
import type { VNode } from "preact";
import type { PastimeView } from "../../../systems/pastimes/listing.ts";
import { hasPhones, runQuietly } from "../../session.ts";
import { Button, Fold, Switch } from "../../ui/controls.tsx";
import { openDialog } from "../../ui/dialog.tsx";
import { DOCUMENTS, playing } from "../sitting.ts";
import { usePastimes } from "./terms.tsx";
import { TileFace, TileGroups } from "./tiles.tsx";

const TO_PLAYERS = {
  state: "Offered to the players",
  all: "What is offered",
  others: "not offered to the players",
  help: "Players can start these from their phones, with your leave if time would pass. You can play any.",
};

const TO_NOBODY: typeof TO_PLAYERS = {
  state: "Shown on the Table page",
  all: "What is shown",
  others: "folded away",
  help: "These have a tile on the Table page. The others are folded away beneath, and you can still play them.",
};

/** With no phones, all that an offer does is to unfold a tile. */
function wordsForOffers(): typeof TO_PLAYERS {
  return hasPhones() ? TO_PLAYERS : TO_NOBODY;
}

export function OfferSwitch({
  pastime,
  label = wordsForOffers().state,
  help,
}: {
  pastime: PastimeView;
  label?: string;
  help?: string;
}): VNode {
  const offer = (on: boolean): unknown => runQuietly("offer", { pastime: pastime.id, to: on ? "on" : "off" });
  return <Switch label={label} help={help} on={pastime.offered} onChange={offer} />;
}

function Offers(): VNode {
  return (
    <div class="stack tight">
      <p class="soft">{wordsForOffers().help}</p>
      {usePastimes()?.map((pastime) => (
        <OfferSwitch key={pastime.id} pastime={pastime} label={pastime.name} help={pastime.tagline} />
      ))}
    </div>
  );
}

export function MorePastimes(): VNode {
  const pastimes = usePastimes() ?? [];
  const { sitting, underWay } = playing(DOCUMENTS);
  const inPlay = underWay && !sitting?.ended ? sitting?.played?.id : undefined;
  const shown = pastimes.filter(({ offered }) => offered);
  const others = pastimes.filter((pastime) => !shown.includes(pastime));
  const words = wordsForOffers();
  const tile = (pastime: PastimeView): VNode => (
    <a key={pastime.id} href={`#play/${pastime.id}`}>
      <TileFace pastime={pastime}>{pastime.id === inPlay && <small class="under-way">Under way</small>}</TileFace>
    </a>
  );
  // No other can begin, and its board comes next on the page.
  if (inPlay) return <div class="tiles">{pastimes.filter(({ id }) => id === inPlay).map(tile)}</div>;
  return (
    <>
      <TileGroups pastimes={shown} tile={tile} />
      <div class="stack tight">
        {others.length > 0 && (
          <Fold summary={`${others.length} more, ${words.others}`}>
            <div class="tiles">{others.map(tile)}</div>
          </Fold>
        )}
        <div class="wrap">
          <a class="button" href="#build">
            <Plus /> Make a pastime
          </a>
          <Button onClick={() => openDialog(words.state, <Offers />)}>{words.all}</Button>
        </div>
      </div>
    </>
  );
}
