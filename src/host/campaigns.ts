import { findCampaign, firstCommit, restoreBackup, type Shelf, shelve } from "../campaign/index.ts";
import type { HostRequest } from "./page-state.ts";

type CampaignRequest = Extract<HostRequest, { do: "new-campaign" | "use-campaign" | "restore" }>;

/** Makes, finds or restores a campaign, and makes it the current one. Gives its name. */
export async function chooseCampaign(shelf: Shelf, request: CampaignRequest): Promise<string> {
  if (request.do === "new-campaign") return shelve(shelf, firstCommit(request.name, request.game));
  if (request.do === "restore") return restoreBackup(shelf, request.backup);
  const name = await findCampaign(shelf, request.name);
  await shelf.use(name);
  return name;
}

/** The campaign that a GM's page opens on: the one that it last showed, or the current one, or any. */
export async function campaignToShow(shelf: Shelf, last?: string): Promise<string | undefined> {
  const names = await shelf.names();
  return [last, await shelf.current()].find((name) => name !== undefined && names.includes(name)) ?? names[0];
}
