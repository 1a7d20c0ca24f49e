// Builds everything that ships, into dist/.
import { rmSync, writeFileSync } from "node:fs";
import { buildCli } from "./build/cli.mjs";
import { buildLibrary } from "./build/library.mjs";
import { buildOffline } from "./build/offline.mjs";
import { buildSchema } from "./build/schema.mjs";
import { buildWeb } from "./build/web.mjs";

rmSync("dist", { recursive: true, force: true });
await buildCli();
await buildLibrary();
await buildSchema();
await buildWeb();
await buildOffline();
writeFileSync("dist/.built", "");
