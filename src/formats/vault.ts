// Markdown notes that link to each other, as Obsidian keeps them.
import { folded } from "../kernel/index.ts";

export interface VaultNote {
  /** Within the vault, with `/` after its folder. */
  readonly path: string;
  readonly text: string;
}

/** What a file's name cannot hold on some system, or a wiki link in Obsidian. */
const FORBIDDEN = /[\p{Cc}\\/:*?"<>|#^[\]]/gu;
const RESERVED = /^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i;
/** In letters, each of up to four bytes. A file's name may have 255. */
const LONGEST_TITLE = 60;

/** Gives each thing a title that no other has, in any folder or letter case, so that a bare link finds its note. */
export function titler(): (name: string) => string {
  const taken = new Set<string>();
  const times = new Map<string, number>();
  return (name) => {
    const plain = [...name.normalize().replace(FORBIDDEN, " ").replace(/\s+/g, " ")].slice(0, LONGEST_TITLE).join("");
    const stem = plain.replace(/^[. ]+|[. ]+$/g, "").replace(RESERVED, "$1_") || "Unnamed";
    for (let number = (times.get(folded(stem)) ?? 0) + 1; ; number++) {
      const title = number === 1 ? stem : `${stem} (${number})`;
      if (taken.has(folded(title))) continue;
      times.set(folded(stem), number);
      taken.add(folded(title));
      return title;
    }
  };
}

type Block = string | false | undefined;

/** A heading over a list, or nothing where the list is empty. Its items are Markdown. */
export function section(heading: string, items: readonly string[]): Block {
  return (
    items.length > 0 && `## ${heading}\n\n${items.map((item) => `- ${item.replace(/\s*\n\s*/g, " ")}`).join("\n")}`
  );
}

export function noteOf(folder: string, title: string, tag: string, blocks: readonly Block[]): VaultNote {
  const text = [`---\ntags: [${tag}]\n---`, ...blocks.filter(Boolean)].join("\n\n");
  return { path: `${folder && `${folder}/`}${title}.md`, text: `${text}\n` };
}
