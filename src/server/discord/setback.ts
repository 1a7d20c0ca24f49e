/** Why Discord did not take a request, for the GM. It keeps nothing of the request, whose address is a key. */
export class Setback extends Error {
  override readonly name = "Setback";
  /**
   * `limited` is a rate limit, over in `wait` milliseconds, and `passing` is worth trying again. `lasting` needs the
   * GM. `blocked` is about this one message, and `gone` about a message that is no longer the webhook's to change.
   */
  readonly kind: "limited" | "passing" | "lasting" | "blocked" | "gone";
  readonly wait: number;

  constructor(kind: Setback["kind"], message: string, wait: number = 0) {
    super(message);
    this.kind = kind;
    this.wait = wait;
  }
}
