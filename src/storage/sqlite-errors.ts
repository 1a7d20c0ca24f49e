import { Unconfirmed } from "../campaign/index.ts";
import { Refusal } from "../dice/index.ts";

export function damaged(file: string, how: string): Refusal {
  return new Refusal(
    "damaged",
    `${file} is damaged: ${how}.\nIt has been left as it is. Restore the campaign from a backup.`,
  );
}

/** Whether a commit failed so late that it may stand all the same. */
export function leavesDoubt(error: unknown): boolean {
  return /^SQLITE_IOERR_(FSYNC|DIR_FSYNC|DELETE|TRUNCATE)$/.test((error as { code?: string }).code ?? "");
}

export function unconfirmed(file: string, cause: unknown): Unconfirmed {
  return new Unconfirmed(
    `The disk failed while ${file} was being saved, so the last action may or may not stand.\nCheck the disk, start Small Hours again, and look at the log before you retry.`,
    { cause },
  );
}

/** What went wrong with a file, in words that say what to do about it. */
export function explain(error: unknown, file: string): Refusal {
  if (error instanceof Refusal) return error;
  const { code = "", message = "" } = error as { code?: string; message?: string };
  const says = (pattern: RegExp): boolean => pattern.test(`${code} ${message}`);
  const storage = (text: string): Refusal => new Refusal("storage", text, { cause: error });
  if (says(/SQLITE_BUSY|is locked|EBUSY/))
    return new Refusal("busy", `${file} is in use by another program. Close that one, or try again.`);
  if (says(/SQLITE_(CORRUPT|NOTADB)|malformed|not a database|file format|text encoding|no such (table|column)/))
    return damaged(file, "it is cut short, or is not a campaign");
  if (says(/SQLITE_FULL|is full|ENOSPC|EDQUOT|EFBIG/))
    return storage(`The disk is full, so nothing was saved to ${file}. Free some space and try again.`);
  if (says(/SQLITE_(READONLY|CANTOPEN|PERM)|readonly|[Uu]nable to open|EACCES|EPERM|EROFS|ENOTDIR|EEXIST/)) {
    return storage(
      `${file} cannot be written to, so nothing was saved. Check its folder's permissions, or set SMALLHOURS_HOME to another folder.`,
    );
  }
  return storage(
    `${file} could not be read or written (${message}), so nothing was saved. Check that the disk has room, and try again.`,
  );
}
