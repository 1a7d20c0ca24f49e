import { Beer, Footprints, Pencil, Plus, Signpost, Star } from "lucide-preact";
import type { VNode } from "preact";
import { capitalised, counted } from "../../../kernel/index.ts";
import type { TavernView, TownCard } from "../../../requests/index.ts";
import { run } from "../../session.ts";
import { Ledger } from "../../town/ledger.tsx";
import { Reputations } from "../../town/reputations.tsx";
import { openCommand } from "../../ui/acting/command-form.tsx";
import { Dock } from "../../ui/acting/dock.tsx";
import { Button, Card } from "../../ui/controls.tsx";
import { useAnswer } from "../../ui/use-answer.ts";
import { FormButton } from "../form-button.tsx";

/** The road has no name that a command takes, so its inns can be changed only from the road. */
function Tavern({ tavern, town: { name: town, road, here } }: { tavern: TavernView; town: TownCard }): VNode {
  const { name, character, feature, drink, keeper, visits } = tavern;
  return (
    <li>
      <Beer />
      <div class="grow">
        <h3>{capitalised(name)}</h3>
        <p>{character}</p>
        <p class="soft">
          {keeper && `Kept by ${keeper}. `}It pours {drink}.{" "}
          {visits > 0 ? `${counted(visits, "night")} spent here.` : "Not yet visited."}
        </p>
      </div>
      {(here || !road) && (
        <FormButton
          command="tavern"
          title={`Change ${name}`}
          icon={Pencil}
          fixed={{ tavern: name, town: road ? undefined : town }}
          current={{ name, character, feature, drink, keeper }}
        />
      )}
    </li>
  );
}

function Place({ town: card }: { town: TownCard }): VNode {
  const { name: town, size, here, road, taverns, reputations } = card;
  const edit = (
    <FormButton
      command="edit-town"
      title={`Change ${town}`}
      icon={Pencil}
      fixed={{ town }}
      current={{ name: town, size }}
    />
  );
  return (
    <Card title={capitalised(town)} aside={!road && edit}>
      <p class="wrap">
        {!road && <span class="tag">A {size}</span>}
        {here && <span class="tag friend">The party is here</span>}
      </p>
      <Reputations reputations={reputations} />
      <Ledger
        items={taverns}
        empty="The first night out will find its taverns."
        line={(tavern) => <Tavern key={tavern.name} tavern={tavern} town={card} />}
      />
      {!road && (
        <div class="wrap">
          {!here && (
            <Button icon={Signpost} onClick={() => run("town", { name: town })}>
              Go to {town}
            </Button>
          )}
          <FormButton
            command="tavern"
            title={`Add a tavern in ${town}`}
            icon={Plus}
            fixed={{ town, name: undefined, remove: false }}
          >
            Add a tavern
          </FormButton>
          <FormButton command="reputation" title={`Set a reputation in ${town}`} icon={Star} fixed={{ town }}>
            Set a reputation
          </FormButton>
        </div>
      )}
    </Card>
  );
}

export function PlacesPage(): VNode {
  const towns = useAnswer("town", {}).reply?.towns;
  return (
    <>
      <h1 class="page-title">Towns and taverns</h1>
      <div class="wrap">
        <Button icon={Plus} onClick={() => openCommand("town", "Go to a new town")}>
          Go to a new town
        </Button>
        {!towns?.some(({ here, road }) => here && road) && (
          <Button icon={Footprints} onClick={() => run("road")}>
            Take to the road
          </Button>
        )}
      </div>
      {towns?.length === 0 && <p class="empty">The first night out invents a town. Or name your own.</p>}
      {towns?.map((town) => (
        <Place key={town.name} town={town} />
      ))}
      <Dock />
    </>
  );
}
