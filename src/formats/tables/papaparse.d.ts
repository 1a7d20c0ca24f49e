// What is used of Papa Parse. Its published types bring in Node's, which this folder must compile without.
declare module "papaparse" {
  interface Parsed {
    readonly data: string[][];
    readonly errors: readonly { readonly row?: number }[];
  }
  const Papa: {
    parse(text: string, config: { delimiter: string; newline: "\n"; preview?: number; fastMode?: boolean }): Parsed;
    unparse(rows: readonly (readonly string[])[], config: { escapeFormulae: RegExp }): string;
  };
  export default Papa;
}
