import { access, constants, statfs } from "node:fs/promises";

const LEAST_FREE = 64 << 20;

/** Why the folder could not keep a night's play, if it could not. It says nothing of who is playing. */
export async function ailmentOf(folder: string): Promise<string | undefined> {
  try {
    await access(folder, constants.W_OK);
    const { bavail, bsize } = await statfs(folder);
    return bavail * bsize < LEAST_FREE ? "The disk is nearly full." : undefined;
  } catch {
    return "The data folder cannot be written to.";
  }
}
