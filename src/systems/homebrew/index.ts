import { defineSystem } from "../../system.ts";
import {
  copyTable,
  plainTable,
  removeTable,
  replaceTable,
  resetTable,
  rowEffect,
  saveTable,
  secretTable,
} from "./editing.ts";
import { importFound } from "./import.ts";

export const homebrew = defineSystem({
  id: "homebrew",
  name: "Your own tables",
  about:
    "Tables of your own can be imported, written, or copied from the built-in ones. Any of them can take a built-in table's place, and the rules and their odds then follow it.",
  commands: [
    importFound,
    saveTable,
    copyTable,
    replaceTable,
    resetTable,
    removeTable,
    secretTable,
    plainTable,
    rowEffect,
  ],
});
