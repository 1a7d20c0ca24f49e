import "../ui/welcome.css";
import type { VNode } from "preact";
import { pageState } from "../session.ts";
import { Card } from "../ui/controls.tsx";
import { Picture } from "../ui/pictures.tsx";
import { CampaignList } from "./campaigns-page.tsx";
import { RestoreCard } from "./keeping/backup-page.tsx";
import { NewCampaign } from "./new-campaign.tsx";

/** For a GM with no campaign open. */
export function Welcome(): VNode {
  const { campaigns = [], trouble } = pageState.value;
  return (
    <main class="welcome">
      <Picture name="town">
        <h1>Small Hours</h1>
        <p>What heroes do between adventures</p>
      </Picture>
      <div class="stack">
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
      </div>
    </main>
  );
}
