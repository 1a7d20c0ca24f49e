import { quote, Refusal } from "../../dice/index.ts";
import { LARGEST_MESSAGE } from "../../host/protocol.ts";
import { listOf, readNumber } from "../../kernel/index.ts";

/** Each is well above real play. */
const USUAL = {
  /** On the whole server. */
  gms: 5000,
  connections: 10_000,
  /** Taps of Start in an hour, from one address. */
  starts: 30,
  /** The rest are for one GM. */
  campaigns: 50,
  megabytes: 500,
  /** The largest import or backup that is taken, in megabytes. */
  upload: LARGEST_MESSAGE.gm >> 20,
  /** Open at once. The GM's own are counted apart from the guests', so that neither can shut the other out. */
  pages: 200,
};

export type Quotas = Readonly<typeof USUAL>;

/** Reads such as `campaigns=10`, over the usual quotas. */
export function readQuotas(typed: readonly string[]): Quotas {
  const given = typed
    .flatMap((list) => list.split(","))
    .map((each) => {
      const [, name = "", value = ""] = /^\s*(\w+)=(.*)$/.exec(each) ?? [];
      if (!Object.hasOwn(USUAL, name)) {
        const names = listOf(Object.keys(USUAL), "or");
        throw new Refusal("bad-input", `${quote(each)} is not a quota. Give NAME=NUMBER, where the name is ${names}.`);
      }
      return [
        name,
        readNumber(value, `The quota of ${name}`, name === "gms" ? 0 : 1, name === "upload" ? USUAL.upload : 1e6),
      ];
    });
  return { ...USUAL, ...Object.fromEntries(given) };
}
