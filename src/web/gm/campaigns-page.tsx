import { Download } from "lucide-preact";
import type { VNode } from "preact";
import { host, pageState } from "../session.ts";
import { Dock } from "../ui/acting/dock.tsx";
import { Button, Card } from "../ui/controls.tsx";
import { AccountCards, DeleteCampaign } from "./keeping/account-cards.tsx";
import { NewCampaign, toTheTable } from "./new-campaign.tsx";

export function CampaignList(): VNode {
  const { campaigns = [], view, account } = pageState.value;
  return (
    <ul class="ruled">
      {campaigns.map((name) => (
        <li key={name} class="row">
          <h3 class="grow">{name}</h3>
          {name === view?.name ? (
            <span class="tag">Open now</span>
          ) : (
            <Button
              label={`Open ${name}`}
              onClick={async () => (await host({ do: "use-campaign", name })) && toTheTable()}
            >
              Open
            </Button>
          )}
          {account && <DeleteCampaign name={name} />}
        </li>
      ))}
    </ul>
  );
}

export function CampaignsPage(): VNode {
  const { invite, account } = pageState.value;
  return (
    <>
      <h1 class="page-title">Campaigns</h1>
      <Card title="On the shelf">
        <CampaignList />
      </Card>
      <Card title="A new campaign">
        <NewCampaign />
      </Card>
      {account && <AccountCards {...account} />}
      {invite && (
        <Card title="Take it with you">
          <p>The GM's screen as one file. It opens in any browser with no server, and keeps its own campaigns there.</p>
          <div class="wrap">
            <a class="button" href="/smallhours.html" download="smallhours.html">
              <Download /> Download the offline file
            </a>
          </div>
        </Card>
      )}
      <Dock />
    </>
  );
}
