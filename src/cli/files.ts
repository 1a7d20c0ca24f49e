// The files that people name on the command line.
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { Refusal } from "../dice/index.ts";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "there is no such file or folder",
  EISDIR: "it is a folder",
  EACCES: "permission was denied",
  EPERM: "permission was denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
};

export function onFile<T>(file: string, verb: "read" | "written", work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new Refusal("storage", `${file} cannot be ${verb}: ${CAUSES[code] ?? message}.`, { cause: error });
  }
}

/** A file's bytes. One that is over the limit is refused unread. */
export function readBytes(file: string, largest: number): Uint8Array {
  return onFile(file, "read", () => {
    const stats = statSync(file);
    if (stats.isCharacterDevice()) throw new Refusal("bad-input", `${file} is a device. Name a file.`);
    if (stats.size <= largest) return readFileSync(file);
    throw new Refusal("too-large", `${file} is over the limit of ${largest / 1e6} MB, so it was not read.`);
  });
}

/** All of standard input, unless that is over the limit. */
export async function readStandardInput(largest: number): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > largest) throw new Refusal("too-large", `The input is over the limit of ${largest / 1e6} MB.`);
  }
  return Buffer.concat(chunks);
}

function alreadyThere(file: string): Refusal {
  return new Refusal("name-taken", `${file} already exists. Choose another name, or add --force to replace it.`);
}

/** Writes many small files, making their folders. Without `force`, none is written if any is already there. */
export function saveFolder(files: readonly { readonly file: string; readonly text: string }[], force?: boolean): void {
  const taken = !force && files.find(({ file }) => existsSync(file));
  if (taken) throw alreadyThere(taken.file);
  for (const { file, text } of files)
    onFile(file, "written", () => {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, text);
    });
}

/** Writes a file whole or not at all. One that is already there is replaced only with `force`. */
export function saveText(file: string, text: string, force: boolean = false): void {
  onFile(file, "written", () => {
    const found = statSync(file, { throwIfNoEntry: false });
    if (found && !found.isFile()) return writeFileSync(file, text);
    if (found && !force) throw alreadyThere(file);
    const draft = `${file}.${process.pid}.part`;
    try {
      writeFileSync(draft, text, { flush: true });
      renameSync(draft, file);
    } finally {
      if (existsSync(draft)) rmSync(draft);
    }
  });
}
