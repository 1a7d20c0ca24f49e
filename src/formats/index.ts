export * from "./effects/offers.ts";
export * from "./export-formats.ts";
export * from "./file-text.ts";
export * from "./pastimes/index.ts";
export * from "./read-file.ts";
export * from "./readings.ts";
export * from "./tables/write-table.ts";
