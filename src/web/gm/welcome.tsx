import "../ui/welcome.css";
import type { ComponentChildren, VNode } from "preact";
import { pageState } from "../session.ts";
import { Card, Fold } from "../ui/controls.tsx";
import { Picture } from "../ui/pictures.tsx";
import { CampaignList } from "./campaigns-page.tsx";
import { AccountCards } from "./keeping/account-cards.tsx";
import { RestoreCard } from "./keeping/backup-page.tsx";
import { NewCampaign } from "./new-campaign.tsx";

/** The town at night, beside whatever comes before a campaign. */
export function Doorstep({ children }: { children: ComponentChildren }): VNode {
  return (
    <main class="welcome">
      <Picture name="town">
        <h1>Small Hours</h1>
        <p>What heroes do between adventures</p>
      </Picture>
      <div class="stack">{children}</div>
    </main>
  );
}

/** For a GM with no campaign open. */
export function Welcome(): VNode {
  const { campaigns = [], trouble, account } = pageState.value;
  return (
    <Doorstep>
      {trouble && <p role="alert">{trouble}</p>}
      {campaigns.length > 0 && (
        <Card title="On the shelf">
          <CampaignList />
        </Card>
      )}
      <Card title="Who comes in from the road?">
        <NewCampaign />
      </Card>
      <RestoreCard />
      {account && (
        <Fold summary="Your link, and leaving this server">
          <AccountCards {...account} />
        </Fold>
      )}
    </Doorstep>
  );
}
