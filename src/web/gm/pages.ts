// The GM's pages. To add one, write its component and list it here, beside its kin if it has any; it ends
// with a <Dock />.
import {
  BookOpen,
  CalendarDays,
  Castle,
  House,
  Library,
  ListOrdered,
  type LucideIcon,
  NotebookPen,
  Settings,
  WandSparkles,
} from "lucide-preact";
import type { VNode } from "preact";
import { DowntimePage } from "../pastimes/downtime/downtime-page.tsx";
import { PASTIME_PAGES } from "../pastimes/pages.ts";
import { PlayPage } from "../pastimes/play/play-page.tsx";
import { BuilderPage } from "./builder/builder-page.tsx";
import { CampaignsPage } from "./campaigns-page.tsx";
import { CommandsPage } from "./commands-page.tsx";
import { ImportPage } from "./homebrew/import-page.tsx";
import { TablesPage } from "./homebrew/tables-page.tsx";
import { BackupPage } from "./keeping/backup-page.tsx";
import { RecapPage } from "./keeping/recap-page.tsx";
import { NotesPage } from "./notes-page.tsx";
import { SettingsPage } from "./settings-page.tsx";
import { StoryPage } from "./story-page.tsx";
import { TablePage } from "./table-page.tsx";
import { PeoplePage } from "./town/people-page.tsx";
import { PlacesPage } from "./town/places-page.tsx";
import { TownPage } from "./town/town-page.tsx";

export interface Page {
  /** Its address is `#id`, or `#id/subject`. */
  readonly id: string;
  readonly name: string;
  readonly screen: (props: { subject?: string }) => VNode;
  /** It takes the room of the party and the clock too. */
  readonly wide?: boolean;
}

/** A line of the menu. */
export interface MenuEntry extends Page {
  readonly icon: LucideIcon;
  /** Pages that share its line, as tabs above it. */
  readonly beside?: readonly Page[];
  /** Pages that only its links lead to. */
  readonly within?: readonly Page[];
}

/** On a phone these have a tab each. */
export const PLAY_PAGES: readonly MenuEntry[] = [
  {
    id: "table",
    name: "Table",
    icon: House,
    screen: TablePage,
    within: [
      { id: "play", name: "A pastime", screen: PlayPage },
      { id: "build", name: "Make a pastime", screen: BuilderPage, wide: true },
    ],
  },
  ...Object.values(PASTIME_PAGES),
];

/** On a phone these are under More. */
export const OTHER_PAGES: readonly MenuEntry[] = [
  { id: "downtime", name: "Downtime", icon: CalendarDays, screen: DowntimePage },
  {
    id: "town",
    name: "Town",
    icon: Castle,
    screen: TownPage,
    beside: [
      { id: "people", name: "People", screen: PeoplePage },
      { id: "places", name: "Places", screen: PlacesPage },
    ],
  },
  {
    id: "story",
    name: "Story",
    icon: BookOpen,
    screen: StoryPage,
    beside: [{ id: "recap", name: "Recap", screen: RecapPage }],
  },
  { id: "notes", name: "Notes", icon: NotebookPen, screen: NotesPage },
  { id: "tables", name: "Roll tables", icon: ListOrdered, screen: TablesPage },
  { id: "commands", name: "Commands", icon: WandSparkles, screen: CommandsPage },
  { id: "settings", name: "Settings", icon: Settings, screen: SettingsPage },
  {
    id: "campaigns",
    name: "Campaigns",
    icon: Library,
    screen: CampaignsPage,
    beside: [
      { id: "import", name: "Import", screen: ImportPage },
      { id: "backup", name: "Backup", screen: BackupPage },
    ],
  },
];

export function pagesOf(entry: MenuEntry): readonly Page[] {
  return [entry, ...(entry.beside ?? [])];
}

/** What an address leads to. One that names no page leads to the table. */
export function pageAt(hash: string): { readonly entry: MenuEntry; readonly page: Page; readonly subject?: string } {
  const [, id, subject] = /^#([^/?]*)(?:\/([^?]+))?/.exec(hash) ?? [];
  const places = [...PLAY_PAGES, ...OTHER_PAGES].flatMap((entry) =>
    [...pagesOf(entry), ...(entry.within ?? [])].map((page) => ({ entry, page, subject })),
  );
  return places.find(({ page }) => page.id === id) ?? pageAt("#table");
}
