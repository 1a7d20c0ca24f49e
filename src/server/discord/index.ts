// Posting to Discord, for the campaigns in one folder.
import { join } from "node:path";
import { Refusal } from "../../dice/index.ts";
import type { Hub } from "../../host/hub.ts";
import type { DiscordStatus } from "../../host/page-state.ts";
import { reportFault } from "../../host/platform.ts";
import type { OpenPoster, Poster } from "../../host/poster.ts";
import { readIfThere, writePrivate } from "../../storage/private-file.ts";
import type { ApiOptions } from "./channel.ts";
import { DiscordPoster } from "./poster.ts";

/** Names the campaigns that have a webhook, one to a line, so that a server can find them without opening the rest. */
const LIST = "discord";

function listed(folder: string): string[] {
  return (readIfThere(join(folder, LIST)) ?? "").split("\n").filter((name) => name !== "");
}

export function hasWebhooks(folder: string): boolean {
  return listed(folder).length > 0;
}

export function postersIn(folder: string, apiOptions: Partial<ApiOptions> = {}): OpenPoster {
  const api = process.env.SMALLHOURS_DISCORD_API?.replace(/\/$/, "") || "https://discord.com/api";
  return (name, campaign, host) => {
    // Without the list a campaign still posts, as soon as anyone opens it.
    const list = (on: boolean): void => {
      try {
        const names = listed(folder);
        if (names.includes(name) === on) return;
        writePrivate(join(folder, LIST), (on ? [...names, name] : names.filter((each) => each !== name)).join("\n"));
      } catch (error) {
        reportFault(error);
      }
    };
    return DiscordPoster.open({ campaign, host, list, apiOptions: { api, patience: 15_000, ...apiOptions } });
  };
}

/** Posts what was played or left unsent while no server ran. A campaign that will not open says so on the GM's page. */
export async function resumePosting(hub: Hub, folder: string): Promise<void> {
  await Promise.allSettled(listed(folder).map(async (name) => (await hub.campaigns.lease(name)).release()));
}

/** `what` is a webhook, `off` or `test`. With none, it only looks. */
export async function runDiscordCommand(poster: Poster, what: string | undefined): Promise<DiscordStatus> {
  if (what === "test") {
    await poster.test();
    const { test } = poster.status;
    if (test?.state !== "sent")
      throw new Refusal("not-now", test?.text ?? 'This campaign has no webhook. Give it one with "discord URL".');
    return poster.status;
  }
  if (what !== undefined) await poster.use(what === "off" ? undefined : what);
  return { ...poster.status, test: undefined };
}
