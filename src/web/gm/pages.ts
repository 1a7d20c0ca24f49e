// The GM's pages. To add one, write its component and list it here; it ends with a <Dock />.
import {
  Archive,
  BookOpen,
  FileUp,
  House,
  Library,
  ListOrdered,
  type LucideIcon,
  NotebookPen,
  ScrollText,
  Settings,
  WandSparkles,
} from "lucide-preact";
import type { VNode } from "preact";
import { PASTIME_PAGES } from "../pastimes/pages.ts";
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
  ...Object.values(PASTIME_PAGES),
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
