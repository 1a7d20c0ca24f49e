// What the host takes from wherever it runs. Node and browsers both have these, on plain http too.
declare const crypto: { getRandomValues(array: Uint8Array): Uint8Array };
declare const console: { error(error: unknown): void };
declare const TextEncoder: new () => { encode(text: string): Uint8Array };
declare function setTimeout(then: () => void, milliseconds: number): unknown;
declare function clearTimeout(timer: unknown): void;

export function randomText(bytes: number): string {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function bytesIn(text: string): number {
  return new TextEncoder().encode(text).length;
}

/** Gives the function that calls it off. */
export function after(milliseconds: number, then: () => void): () => void {
  const timer = setTimeout(then, milliseconds);
  return () => clearTimeout(timer);
}

export function reportFault(error: unknown): void {
  console.error(error);
}
