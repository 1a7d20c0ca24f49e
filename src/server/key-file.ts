import { join } from "node:path";
import { Keys } from "../host/access/keys.ts";
import { readIfThere, writePrivate } from "../storage/private-file.ts";

export function keyFileIn(folder: string): string {
  return join(folder, "keys.json");
}

/** The keys of the GM whose folder it is. They are made if there are none. */
export function keysIn(folder: string, owner?: string): Keys {
  const file = keyFileIn(folder);
  return new Keys({ name: file, read: () => readIfThere(file), write: (text) => writePrivate(file, text) }, owner);
}
