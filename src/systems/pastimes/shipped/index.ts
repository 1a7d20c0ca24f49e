import type { Pastime } from "../../../system.ts";
import { feast } from "./feast.ts";
import { gamble } from "./gamble.ts";
import { mingle } from "./mingle.ts";
import { pitFight } from "./pit-fight.ts";
import { recuperate } from "./recuperate.ts";
import { research } from "./research.ts";
import { spree } from "./spree.ts";
import { train } from "./train.ts";
import { work } from "./work.ts";

/** The pastimes that every campaign has. Each is only a document. */
export const SHIPPED: readonly Pastime[] = [spree, feast, mingle, gamble, pitFight, work, research, recuperate, train];
