/** Stable names for the ways in which a request can be turned down. */
export type RefusalCode =
  | "bad-input"
  | "bad-dice"
  | "not-found"
  | "name-taken"
  | "not-allowed"
  | "not-now"
  | "stale"
  | "too-large"
  | "damaged"
  | "newer-format"
  | "busy"
  | "storage";

/** A request that was turned down and changed nothing. Its message names the cause and the remedy. */
export class Refusal extends Error {
  override readonly name = "Refusal";
  readonly code: RefusalCode;
  /** The id of the open question that is in the way, if one is. */
  readonly question?: string;

  constructor(code: RefusalCode, message: string, options?: ErrorOptions & { readonly question?: string }) {
    super(message, options);
    this.code = code;
    if (options?.question) this.question = options.question;
  }

  /** A GM's own system brings a second copy of this class into the command line, so refusals are known by name. */
  static override [Symbol.hasInstance](value: unknown): value is Refusal {
    return value instanceof Error && value.name === "Refusal";
  }
}

/** Someone's text, cut short and quoted so that it can stand in a message. */
export function quote(text: unknown): string {
  const plain = String(text)
    .slice(0, 61)
    .replace(/\p{Cc}/gu, " ");
  return `"${plain.length > 60 ? `${plain.slice(0, 59)}…` : plain}"`;
}
