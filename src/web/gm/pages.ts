// The GM's pages. To add one, write its component and list it here; it ends with a <Dock />.
import {
  Archive,
  Beer,
  BookOpen,
  Dices,
  FileUp,
  House,
  Library,
  ListOrdered,
  type LucideIcon,
  MoonStar,
  NotebookPen,
  ScrollText,
  Settings,
  Tent,
  WandSparkles,
} from "lucide-preact";
import type { VNode } from "preact";
import { BarPage } from "../pastimes/bar/bar-page.tsx";
import { CarousePage } from "../pastimes/carouse/carouse-page.tsx";
import { RevelPage } from "../pastimes/revel/revel-page.tsx";
import { SleepPage } from "../pastimes/sleep/sleep-page.tsx";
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

export interface Page {
  /** Its address is `#id`. */
  readonly id: string;
  readonly name: string;
  readonly icon: LucideIcon;
  readonly screen: () => VNode;
}

/** On a phone these have a tab each. */
export const PLAY_PAGES: readonly Page[] = [
  { id: "table", name: "Table", icon: House, screen: TablePage },
  { id: "carouse", name: "Carouse", icon: Dices, screen: CarousePage },
  { id: "revel", name: "Revel", icon: Tent, screen: RevelPage },
  { id: "bar", name: "Bar", icon: Beer, screen: BarPage },
  { id: "sleep", name: "Sleep", icon: MoonStar, screen: SleepPage },
];

/** On a phone these are under More. */
export const OTHER_PAGES: readonly Page[] = [
  { id: "story", name: "Story", icon: BookOpen, screen: StoryPage },
  { id: "recap", name: "Recap", icon: ScrollText, screen: RecapPage },
  { id: "notes", name: "Notes", icon: NotebookPen, screen: NotesPage },
  { id: "tables", name: "Roll tables", icon: ListOrdered, screen: TablesPage },
  { id: "import", name: "Import", icon: FileUp, screen: ImportPage },
  { id: "commands", name: "Commands", icon: WandSparkles, screen: CommandsPage },
  { id: "settings", name: "Settings", icon: Settings, screen: SettingsPage },
  { id: "campaigns", name: "Campaigns", icon: Library, screen: CampaignsPage },
  { id: "backup", name: "Backup", icon: Archive, screen: BackupPage },
];
