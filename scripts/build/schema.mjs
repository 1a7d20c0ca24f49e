import { writeFileSync } from "node:fs";
import { runnerImport } from "vite";

export async function buildSchema() {
  const { module } = await runnerImport("./scripts/pastime-schema.ts");
  writeFileSync("dist/pastime.schema.json", `${JSON.stringify(module.pastimeJsonSchema(), null, 2)}\n`);
}
