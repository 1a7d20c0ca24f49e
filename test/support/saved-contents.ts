// What the `.json` beside each saved campaign records. It is written once, by scripts/save-samples.mjs.
import { memoryShelf, openCampaign, restoreBackup } from "../../src/campaign/index.ts";
import { GM } from "../../src/kernel/index.ts";
import { SYSTEMS } from "../../src/systems/index.ts";

export async function openBackup(text) {
  const shelf = memoryShelf();
  return openCampaign(shelf, SYSTEMS, await restoreBackup(shelf, text));
}

export async function contentsOf(campaign) {
  const { waiting, pending, gm } = campaign.view(GM);
  return {
    state: campaign.world.state,
    story: (await campaign.log(GM, 10_000)).flatMap(({ lines }) => lines.map(({ text }) => text)),
    questions: waiting.map(({ prompt }) => prompt),
    pending: pending.map(({ id: _, ...line }) => line),
    redo: gm.redo,
  };
}
