import { exec, execFile } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { promisify } from "node:util";

const execute = promisify(execFile);

/** Packs a copy without its scripts, since npm 10 would run `prepare` and rebuild dist/ under the other tests. */
async function pack(folder) {
  const { scripts, ...manifest } = JSON.parse(readFileSync("package.json", "utf8"));
  const copy = join(folder, "copy");
  for (const path of [...manifest.files, "LICENSE"]) cpSync(path, join(copy, path), { recursive: true });
  writeFileSync(join(copy, "package.json"), JSON.stringify(manifest));
  // On Windows npm is a batch file, which only a shell runs.
  const { stdout } = await promisify(exec)("npm pack --silent", { cwd: copy });
  return { manifest, tarball: join(copy, stdout.trim()) };
}

/**
 * A project outside the checkout with the packed package in it. Only the dependencies that the package declares are
 * there, linked from the checkout so that no network is needed.
 */
export async function installedProject() {
  const folder = mkdtempSync(join(tmpdir(), "smallhours-project-"));
  const { manifest, tarball } = await pack(folder);
  const project = join(folder, "project");
  const modules = join(project, "node_modules");
  for (const name of [...Object.keys(manifest.dependencies), "@types/node"]) {
    mkdirSync(dirname(join(modules, name)), { recursive: true });
    symlinkSync(resolve("node_modules", name), join(modules, name), "junction");
  }
  // GNU tar would take a drive's letter for a host.
  await execute("tar", ["-xzf", `copy/${basename(tarball)}`], { cwd: folder });
  renameSync(join(folder, "package"), join(modules, "smallhours"));
  cpSync(join(modules, "smallhours/examples"), project, { recursive: true });

  const write = (file, text) => writeFileSync(join(project, file), text);
  write("package.json", '{ "type": "module" }');
  const env = { ...process.env, SMALLHOURS_HOME: join(folder, "home") };
  const node = (...args) =>
    execute(process.execPath, args, { cwd: project, env }).then(
      ({ stdout }) => stdout,
      (error) => Promise.reject(new Error(`${error.message}\n${error.stdout}`)),
    );
  return { folder, project, tarball, write, node };
}
