import { strToU8, zipSync } from "fflate";
import { Download } from "lucide-preact";
import type { VNode } from "preact";
import { ask, attempt } from "../../session.ts";
import { Button, Card } from "../../ui/controls.tsx";
import { download } from "../../ui/download.ts";

async function save(players: boolean): Promise<void> {
  const { folder, notes } = await ask("town-notes", { players });
  const files = notes.map(({ path, text }) => [`${folder}/${path}`, strToU8(text)]);
  download({ fileName: `${folder}.zip`, text: zipSync(Object.fromEntries(files), { level: 0 }) });
}

export function ObsidianCard(): VNode {
  return (
    <Card title="For Obsidian">
      <p>A Markdown note for each town, tavern, person and hero, joined by wiki links. Unzip it into your vault.</p>
      <div class="wrap">
        <Button icon={Download} onClick={() => attempt(() => save(false))}>
          With your secrets
        </Button>
        <Button icon={Download} onClick={() => attempt(() => save(true))}>
          For the players
        </Button>
      </div>
    </Card>
  );
}
