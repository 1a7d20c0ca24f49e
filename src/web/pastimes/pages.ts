// The GM's page for each pastime on the list.
import { Beer, Dices, MoonStar, Tent } from "lucide-preact";
import type { MenuEntry } from "../gm/pages.ts";
import { BarPage } from "./bar/bar-page.tsx";
import { CarousePage } from "./carouse/carouse-page.tsx";
import type { PASTIMES } from "./index.ts";
import { RevelPage } from "./revel/revel-page.tsx";
import { SleepPage } from "./sleep/sleep-page.tsx";

export const PASTIME_PAGES: Readonly<Record<(typeof PASTIMES)[number]["id"], MenuEntry>> = {
  carousing: { id: "carouse", name: "Carouse", icon: Dices, screen: CarousePage },
  revels: { id: "revel", name: "Revel", icon: Tent, screen: RevelPage },
  bar: { id: "bar", name: "Bar", icon: Beer, screen: BarPage },
  "dungeon-sleep": { id: "sleep", name: "Sleep", icon: MoonStar, screen: SleepPage },
};
