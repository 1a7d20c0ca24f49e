// Playing with no saved campaign.

import { firstCommit, memoryShelf, shelve } from "../campaign/index.ts";
import { DEFAULT_GAME } from "../games/index.ts";
import type { System } from "../kernel/index.ts";
import { type Globals, Session } from "./session.ts";

/** A session over an empty campaign that lasts as long as the program. */
export async function scratchSession(name: string, systems: readonly System[], globals: Globals): Promise<Session> {
  const shelf = memoryShelf();
  await shelve(shelf, firstCommit(name, DEFAULT_GAME));
  return new Session(shelf, systems, globals);
}

/** The session itself or, where there is no campaign at all, a scratch one. */
export async function withOrWithoutCampaign(session: Session): Promise<Session> {
  if (session.globals.campaign !== undefined || (await session.shelf.names()).length > 0) return session;
  return scratchSession("Scratch", session.systems, session.globals);
}
