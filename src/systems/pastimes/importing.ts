// Storing a pastime that was read from a file. The GM's own is never written over unasked.
import { defineCommand, field, type Imported, PastimeRules, Refusal, sameJson } from "../../system.ts";
import { allPastimes, documentField, pastimeNamed, storePastime } from "./shelf.ts";
import { SHIPPED } from "./shipped/index.ts";

export const importPastime = defineCommand({
  id: "import-pastime",
  title: "Import a pastime",
  help: "Store a pastime that was read from a file. One with the id of a pastime that ships takes its place.",
  examples: [],
  who: "gm",
  edits: true,
  input: {
    pastime: documentField,
    replace: field
      .text({ label: "In place of" })
      .map((name, world) => pastimeNamed(name, allPastimes(world)).id)
      .optional(),
    keepBoth: field.toggle({ label: "Keep both", help: "where its id is taken" }).optional(),
  },
  run(play, { pastime: found, replace, keepBoth }): Imported {
    if (replace && keepBoth) throw new Refusal("bad-input", "Either replace a pastime or keep both.");
    const holder = allPastimes(play).find(({ id }) => id === (replace ?? found.id));
    const theirs = holder !== undefined && ![found, ...SHIPPED].some((each) => sameJson(holder, each));
    if (theirs && !replace && !keepBoth)
      throw new Refusal(
        "name-taken",
        `You already have a different pastime with the id "${holder.id}": ${holder.name}. Replace it, or keep both.`,
      );
    const taken = allPastimes(play).map(({ id }) => id);
    const pastime =
      holder && keepBoth ? new PastimeRules(found).numbered(taken) : { ...found, id: replace ?? found.id };
    const replaces = storePastime(play, pastime);
    const fate =
      replaces && holder ? `takes the place of ${theirs ? "your" : "the pastime"} ${holder.name}` : "is ready to play";
    play.confide(`${pastime.name} (${pastime.id}) ${fate}.`, { tone: "note" });
    const rival = holder && { id: holder.id, name: holder.name, own: theirs };
    return { tables: [], characters: [], notes: [], pastime: { id: pastime.id, name: pastime.name, replaces, rival } };
  },
});
