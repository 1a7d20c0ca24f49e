export * from "./read-pastime.ts";
export * from "./write-pastime.ts";
