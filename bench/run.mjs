// Runs the benchmarks in this folder, or those named, and prints each figure beside its peer's.
import { readdirSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";

const all = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(".mjs") && file !== "run.mjs")
  .map((file) => file.slice(0, -".mjs".length));
const names = process.argv.length > 2 ? process.argv.slice(2) : all;
const unknown = names.find((name) => !all.includes(name));
if (unknown) {
  console.error(`There is no benchmark called "${unknown}". Choose from ${all.join(", ")}.`);
  process.exit(1);
}

const figure = (value, unit) => `${Number(value.toPrecision(3)).toLocaleString("en")} ${unit}`;

console.log(`Node ${process.versions.node} on ${availableParallelism()} cores of ${cpus()[0]?.model}`);
for (const name of names) {
  console.log(`\n${name}`);
  const began = performance.now();
  const { default: measure } = await import(`./${name}.mjs`);
  let lastMethod;
  for (const { work, ours, peer, peerName, unit, reach, met, method } of await measure()) {
    if (method !== lastMethod) console.log(`  Method: ${method}`);
    lastMethod = method;
    const beside =
      peer === undefined ? "" : `; ${peerName} ${figure(peer, unit)}; ratio ${Number((ours / peer).toPrecision(3))}`;
    const verdict = reach ? ` (${met ? "met" : "MISSED"}: ${reach})` : "";
    console.log(`    ${work}: ${figure(ours, unit)}${beside}${verdict}`);
  }
  console.log(`  It took ${Math.round((performance.now() - began) / 1000)} s.`);
}
