import { FileUp } from "lucide-preact";
import type { VNode } from "preact";
import type { FieldView } from "../../campaign/index.ts";
import { DEFAULT_GAME, GAMES } from "../../games/index.ts";
import { folded, namesIn } from "../../kernel/index.ts";
import { attempt, host, pageState, run } from "../session.ts";
import { Button, Form } from "../ui/controls.tsx";
import { useFields } from "../ui/fields.tsx";

const FIELDS: readonly FieldView[] = [
  {
    name: "game",
    kind: "choice",
    label: "Your game",
    required: true,
    initial: DEFAULT_GAME,
    options: GAMES.map(({ id, name }) => ({ id, label: name })),
  },
  {
    name: "heroes",
    kind: "list",
    label: "Your heroes",
    help: "Names, with a comma after each: Ada, Bo, Cy. The rest can wait.",
    required: false,
    options: [],
  },
  { name: "name", kind: "text", label: "The campaign's name", required: false, options: [] },
];

export function toTheTable(): void {
  location.hash = "table";
}

function freeName(): string {
  const taken = (pageState.value.campaigns ?? []).map(folded);
  const names = ["Our campaign", ...taken.map((_, index) => `Campaign ${index + 2}`)];
  return names.find((name) => !taken.includes(folded(name))) as string;
}

/** With no names typed, it starts with the sample party, or with nobody on the Import page. */
export function NewCampaign(): VNode {
  const { given, controls } = useFields();
  const typed = String(given.heroes ?? "");
  const joined = typed.split(/[,;]/).find((name) => /\sand\s+\S/.test(name.trim()));
  const begin = async (importing: boolean): Promise<void> => {
    const heroes = await attempt(async () => namesIn(typed));
    if (!heroes) return;
    const name = String(given.name ?? freeName());
    if (!(await host({ do: "new-campaign", name, game: String(given.game ?? DEFAULT_GAME) }))) return;
    location.hash = importing ? "import" : "table";
    if (heroes.length === 0 && !importing) await run("sample-party");
    await Promise.all(heroes.map((hero) => run("add", { name: hero })));
  };
  return (
    <Form onSubmit={() => begin(false)}>
      {controls(FIELDS.map((field) => (field.name === "name" ? { ...field, initial: freeName() } : field)))}
      {joined && <p role="status">“{joined.trim()}” will be one hero. For two, put a comma between them.</p>}
      <Button kind="primary">{typed.trim() === "" ? "Start with the sample party" : "Start with these heroes"}</Button>
      <Button icon={FileUp} onClick={() => begin(true)}>
        Start from an import
      </Button>
    </Form>
  );
}
