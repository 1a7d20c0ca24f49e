// The drawings that only a pastime's document names. A phone fetches them when it first shows one.
import { Feast } from "./feast.tsx";
import { Gamble } from "./gamble.tsx";
import { Mingle } from "./mingle.tsx";
import { Own } from "./own.tsx";
import { PitFight } from "./pit-fight.tsx";
import { Recuperate } from "./recuperate.tsx";
import { Research } from "./research.tsx";
import { Spree } from "./spree.tsx";
import { Train } from "./train.tsx";
import { Work } from "./work.tsx";

export const DRAWINGS = {
  own: Own,
  spree: Spree,
  feast: Feast,
  mingle: Mingle,
  gamble: Gamble,
  "pit-fight": PitFight,
  work: Work,
  research: Research,
  recuperate: Recuperate,
  train: Train,
};
