import type { Exported } from "../formats/index.ts";
import type { World } from "../kernel/index.ts";
import type { Pastime } from "../rules/index.ts";
import { dryRun } from "./importing.ts";

/** A pastime with every table that it rolls, as one file. A `draft` stands in for the one named. */
export async function exportPastime(world: World, name: string, draft?: unknown): Promise<Exported> {
  const { result } = dryRun(world, { command: "show-pastime", input: { pastime: name, draft } });
  return (await import("../formats/index.ts")).writePastime((result as { pastime: Pastime }).pastime, world);
}
