import type { Table } from "../state/state.ts";
import { checksumOf } from "../text/checksum.ts";

/** Names a table as it stands, so that a change made from an older look at it can be told. */
export function revisionOf(table: Table): string {
  return checksumOf([JSON.stringify(table)]);
}
