// How the command line finds a running server. The file outlives a server that is killed, so it proves nothing.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { readIfThere, writePrivate } from "./private-file.ts";

export interface ServerFile {
  readonly pid: number;
  readonly port: number;
  /** Good for this run of the server only. */
  readonly key: string;
}

/** Gives the function that removes it. */
export function writeServerFile(home: string, server: ServerFile): () => void {
  const file = join(home, "server");
  writePrivate(file, `${server.pid} ${server.port} ${server.key}\n`);
  return () => readServerFile(home)?.key === server.key && rmSync(file, { force: true });
}

/** Gives nothing unless the process may still be alive. */
export function readServerFile(home: string): ServerFile | undefined {
  const [, pid, port, key] = /^(\d+) (\d+) ([\w-]+)$/m.exec(readIfThere(join(home, "server")) ?? "") ?? [];
  if (!key) return undefined;
  try {
    process.kill(Number(pid), 0);
    return { pid: Number(pid), port: Number(port), key };
  } catch {
    return undefined;
  }
}
