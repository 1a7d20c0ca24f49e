import { GAMES } from "../games/index.ts";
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

const partyAndGames: typeof party = { ...party, addsGames: GAMES };

/** The systems that every campaign has. */
export const SYSTEMS = [
  partyAndGames,
  carousing,
  revels,
  dungeonSleep,
  bar,
  drinking5e,
  drinking4e,
  pastimes,
  downtime,
  town,
  homebrew,
] as const;
