import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Where the PATH first has a program of one of these names, if anywhere. */
export function onPath(...names) {
  return process.env.PATH.split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);
}
