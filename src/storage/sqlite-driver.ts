import { createRequire } from "node:module";
import type Database from "libsql";
import { Refusal } from "../dice/index.ts";

const load = createRequire(import.meta.url);

/** The driver is a native module, so it is loaded only for what needs it. Refuses on a machine that it has no build for. */
export function sqliteDriver(): typeof Database {
  try {
    return load("libsql");
  } catch (cause) {
    const machine = `${process.platform} on ${process.arch}`;
    const remedy =
      machine === "win32 on arm64"
        ? "Install the x64 build of Node.js, which Windows on ARM also runs, and then Small Hours again"
        : "Install Small Hours again on this machine, with npm's optional packages";
    throw new Refusal(
      "storage",
      `Campaigns cannot be kept in files here, because the SQLite driver does not load (${machine}).\n${remedy}, or play in a browser with the file that "smallhours offline" writes.`,
      { cause },
    );
  }
}
