import { GAMES } from "../games/index.ts";
import { PARTY_GROUND, TOWN_GROUND } from "../rules/index.ts";
import { defineSystem } from "../system.ts";
import { bar } from "./bar/index.ts";
import { carousing } from "./carousing/index.ts";
import { drinking4e } from "./drinking-4e/index.ts";
import { drinking5e } from "./drinking-5e/index.ts";
import { dungeonSleep } from "./dungeon-sleep/index.ts";
import { homebrew } from "./homebrew/index.ts";
import { party } from "./party/index.ts";
import { downtime } from "./pastimes/downtime/index.ts";
import { pastimes } from "./pastimes/index.ts";
import { revels } from "./revels/index.ts";
import { town } from "./town/index.ts";

// The games, and what the shared rules need, are listed under the systems that explain them.
const wholeParty = defineSystem({
  ...party,
  ...PARTY_GROUND,
  effects: [...(party.effects ?? []), ...PARTY_GROUND.effects],
  odds: [...(party.odds ?? []), ...PARTY_GROUND.odds],
  addsGames: GAMES,
});
const wholeTown: typeof town = { ...town, ...TOWN_GROUND };

/** The systems that every campaign has. */
export const SYSTEMS = [
  wholeParty,
  carousing,
  revels,
  dungeonSleep,
  bar,
  drinking5e,
  drinking4e,
  pastimes,
  downtime,
  wholeTown,
  homebrew,
] as const;
