import type { PictureName } from "../ui/pictures.tsx";
import { isOfTheBar } from "./bar/bar.tsx";
import { panelOf } from "./panels.tsx";

export interface PastimeSign {
  readonly page: string;
  readonly system: string;
  readonly picture: PictureName;
  readonly name: string;
  readonly words: string;
}

/** The systems that have a page and a picture of their own. */
export const PASTIMES: readonly PastimeSign[] = [
  { page: "carouse", system: "carousing", picture: "town", name: "Carouse", words: "Push your luck" },
  { page: "revel", system: "revels", picture: "fair", name: "Revel", words: "Idle days, for boons" },
  { page: "bar", system: "bar", picture: "bar", name: "The bar", words: "Rounds and contests" },
  { page: "sleep", system: "dungeon-sleep", picture: "dungeon", name: "Dungeon sleep", words: "A night in the dark" },
];

export function pastimeOf(system: string | undefined): PastimeSign | undefined {
  return PASTIMES.find((pastime) => pastime.system === (isOfTheBar(system) ? "bar" : system));
}

/** The picture for whatever was played last. A night out that is over has left the town at dawn. */
export function pictureOf(system: string | undefined): PictureName {
  return system === "carousing" && !panelOf(system) ? "dawn" : (pastimeOf(system)?.picture ?? "town");
}
