import { quote, Refusal } from "../dice/index.ts";
import { findNamed, folded, type System, UNPRINTABLE } from "../kernel/index.ts";
import { Campaign } from "./campaign.ts";
import { firstHead } from "./format.ts";
import { type Commit, type FirstCommit, nameTaken, type Shelf } from "./store.ts";

export const LONGEST_NAME = 60;

/** The name, tidied, if a campaign may have it. */
export function campaignName(typed: string): string {
  const name = typed.trim().normalize("NFC");
  if (name === "" || name.length > LONGEST_NAME)
    throw new Refusal("bad-input", "A campaign's name has from 1 to 60 characters.");
  if (UNPRINTABLE.test(name))
    throw new Refusal("bad-input", `${quote(name)} has a control character in it. Type it again as plain text.`);
  return name;
}

export function firstCommit(name: string, game: string): Commit {
  return { head: firstHead(campaignName(name), game), records: [], snapshots: [], spent: [] };
}

/** Puts a new campaign on the shelf and makes it the current one. Gives its name. */
export async function shelve(shelf: Shelf, first: FirstCommit): Promise<string> {
  const { name } = first.head;
  const twin = (await shelf.names()).find((other) => folded(other) === folded(name));
  if (twin) throw nameTaken(twin);
  await shelf.create(first);
  await shelf.use(name);
  return name;
}

/** The exact name of the campaign meant: the one named in any letter case, or else the current one. */
export async function findCampaign(shelf: Shelf, name?: string): Promise<string> {
  const names = await shelf.names();
  if (name !== undefined) return findNamed("campaign", name, names, (each) => each);
  const current = await shelf.current();
  const found = names.find((each) => each === current) ?? (names.length === 1 ? names[0] : undefined);
  if (found) return found;
  const remedy =
    names.length === 0
      ? 'There is no campaign yet. Make one with "new NAME --sample".'
      : 'No campaign is chosen. Pick one with "use NAME".';
  throw new Refusal("not-found", remedy);
}

export async function openCampaign(shelf: Shelf, systems: readonly System[], name?: string): Promise<Campaign> {
  return Campaign.open(await shelf.open(await findCampaign(shelf, name)), systems);
}
