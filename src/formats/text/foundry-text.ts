// Foundry's row text: HTML, with inline rolls and links to its documents.
import { standardDice } from "../../dice/index.ts";
import { ABILITIES, capitalised, isDice } from "../../kernel/index.ts";
import { ABILITY_NAMES } from "../../rules/index.ts";
import { escapeHtml, htmlToText } from "./html.ts";
import { JOINER } from "./joiner.ts";

const MARKUP =
  /(?:\[\[((?:[^[\]]|\[[^[\]]{0,40}\]){1,200})\]\]|[@&]([a-z]{1,20})\[([^[\]]{1,300})\])(?:\{([^{}]{1,300})\})?/gi;
/** The places where Foundry would see the start of such markup. */
const LIVE = /\[(?=\[)|[@&](?=\w{1,99}\[)/g;

/** `[[/save con 15]]` as "DC 15 Constitution", and `[[/damage 1d6 type=psychic]]` as "[[1d6]] psychic". */
function commandText(command: string, rest: string): string {
  const words = rest.split(/\s+/).filter((word) => !/^(format|average|extended|activity)\b/.test(word));
  const values = words.map((word) => word.replace(/^\w+=/, ""));
  if (/^(damage|heal|healing)$/.test(command)) {
    const end = values.findIndex((value) => /^[a-z]{3}/i.test(value));
    const formula = values.slice(0, end < 0 ? undefined : end).join(" ");
    return [isDice(formula) ? `[[${formula}]]` : formula, ...(end < 0 ? [] : values.slice(end))].join(" ");
  }
  const dc = values.find((value) => /^\d+$/.test(value));
  const names = values
    .filter((value) => value !== dc)
    .map((value) => {
      const ability = ABILITIES.find((each) => each === value);
      return ability ? ABILITY_NAMES[ability] : capitalised(value);
    });
  return [...(dc ? [`DC ${dc}`] : []), ...names].join(" ");
}

function rollText(inner: string, label: string | undefined): string {
  const [, command = "r", rest = ""] = /^(?:\/(\w+))?(.*)/s.exec(inner.trim()) ?? [];
  if (!/^(r|roll|[gbsp]m?r|(gm|blind|self|public)roll)$/.test(command))
    return label ?? commandText(command, rest.trim());
  const formula = (rest.split("#")[0] ?? "").replace(/\[[^[\]]*\]/g, "").trim();
  if (!isDice(formula)) return label ?? formula;
  if (label && isDice(label) && standardDice(label) === standardDice(formula)) return `[[${label}]]`;
  if (label && !/d\d/i.test(label)) return `${label} ([[${formula}]])`;
  return label?.includes(formula) ? label.replace(formula, `[[${formula}]]`) : `[[${formula}]]`;
}

/** Foundry's ids are sixteen letters and digits, and no word has a digit or a capital inside it. */
export function isFoundryId(text: string): boolean {
  return /^[a-z\d]{16}$/i.test(text) && /.[A-Z\d]/.test(text);
}

/** The documents that one file's links can reach. */
export interface Documents {
  /** The names of the file's own tables, by their ids. */
  readonly names: ReadonlyMap<string, string>;
  /** It is told of a link that has no label, and only the id of something in another file. */
  lost(link: string): void;
}

/** A link to another RollTable becomes a roll on the table of that name. */
export function linkText(kind: string, target: string, label: string | undefined, documents: Documents): string {
  const path = target.replace(/ \w+=\S*|#.*/g, "").replace(/^(?:uuid=)?(\S+\.\w{16}) .*/, "$1");
  const byPath = /^(UUID|Compendium|Embed)$/i.test(kind);
  const last = (byPath ? path.split(".").at(-1) : path) ?? "";
  const own = documents.names.get(last);
  const name = own ?? label ?? (isFoundryId(last) ? undefined : last);
  if (name !== undefined) return own || kind === "RollTable" || path.includes("RollTable.") ? `[[${name}]]` : name;
  documents.lost(path);
  const type = /\b(RollTable|Item|Actor|Journal|Scene)/.exec(`${kind}.${path}`)?.[1] ?? "entry";
  return `(a linked ${type.replace("Roll", "").toLowerCase()})`;
}

export function fromFoundry(html: string, documents: Documents): string {
  return htmlToText(html).replace(MARKUP, (_, roll?: string, kind = "", target = "", label?: string) =>
    roll ? rollText(roll, label) : linkText(kind, target, label, documents),
  );
}

/** Dice become inline rolls and tables become links. Nothing else in the text can act. */
export function toFoundry(text: string): string {
  const parts = text.split(/\[\[([^[\]{}]{1,190})\]\]/).map((part, index, all) => {
    if (index % 2 === 0) {
      const inert = part.replace(LIVE, `$&${JOINER}`);
      const guarded = index > 0 && part[0] === "{" ? JOINER + inert : inert;
      return index < all.length - 1 && /[[\w@&]$/.test(part) && /\[$|[@&]\w{0,99}$/.test(part)
        ? guarded + JOINER
        : guarded;
    }
    if (!isDice(part)) return `@RollTable[${part}]{${part}}`;
    return /^[\dd+*()-]+$/.test(part) ? `[[/r ${part}]]` : `[[/r ${standardDice(part)}]]{${part}}`;
  });
  return escapeHtml(parts.join(""));
}
