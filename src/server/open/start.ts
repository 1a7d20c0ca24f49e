// Start: a visitor becomes a GM. It is the only thing that anyone without a key can make the server do.
import type { IncomingMessage } from "node:http";
import { isIPv6 } from "node:net";
import { setImmediate as nextPass } from "node:timers/promises";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import * as z from "zod/mini";
import { queue } from "../../campaign/index.ts";
import { sameKey } from "../../host/access/keys.ts";
import { reportFault } from "../../host/platform.ts";
import { Allowance } from "../../host/quotas/allowance.ts";
import { counted } from "../../kernel/index.ts";
import type { App } from "../site.ts";
import type { GmFolders } from "./folders.ts";
import type { Quotas } from "./quotas.ts";

/** The whole server takes as many new GMs as so many addresses could make. */
const ADDRESSES_AT_ONCE = 20;
const REMEMBERED_ADDRESSES = 50_000;

const asked = z.object({ code: z.optional(z.string()) });

/** One household has a whole /64 of IPv6. */
function networkOf(address: string): string {
  const host = isIPv6(address) && !address.includes(".") ? URL.parse(`http://[${address}]`)?.hostname : undefined;
  if (!host) return address;
  const [before = [], after = []] = host
    .slice(1, -1)
    .split("::")
    .map((part) => part.split(":").filter(Boolean));
  return [...before, ...Array(8 - before.length - after.length).fill("0"), ...after].slice(0, 4).join(":");
}

/** A proxy on this machine adds its visitor's address last. What comes before that is the visitor's own claim. */
function visitorOf({ socket: { remoteAddress = "" }, headers }: IncomingMessage): string {
  const forwarded = remoteAddress.startsWith("127.") ? String(headers["x-forwarded-for"] ?? "") : "";
  return networkOf(forwarded.split(",").at(-1)?.trim().slice(0, 64) || remoteAddress);
}

class Hourly {
  readonly #most: number;
  readonly #allowances = new Map<string, Allowance>();

  constructor(most: number) {
    this.#most = most;
  }

  /** Takes one if there is one, and otherwise gives the minutes until there will be. */
  take(who: string): number | undefined {
    const allowance = this.#allowances.get(who) ?? new Allowance({ burst: this.#most, perSecond: this.#most / 3600 });
    const [oldest = ""] = this.#allowances.set(who, allowance).keys();
    if (this.#allowances.size > REMEMBERED_ADDRESSES) this.#allowances.delete(oldest);
    const { left } = allowance;
    return left >= 1 ? void allowance.spend(1) : Math.ceil(((1 - left) * 60) / this.#most);
  }
}

/** `GET` says whether a code is needed. `POST` gives a `key`, or a `message` that says why not. */
export function startRoutes(folders: GmFolders, quotas: Quotas, code: string | undefined): App {
  const [each, all] = [new Hourly(quotas.starts), new Hourly(quotas.starts * ADDRESSES_AT_ONCE)];
  const inTurn = queue();
  const later = (who: string, minutes: number): string =>
    `${who} in a short time. Try again in ${counted(minutes, "minute")}. A link that you have already still works.`;
  const app: App = new Hono();
  const malformed = { message: "That request is malformed. Reload the page and retry." };

  app.get("/", (context) => context.json({ needsCode: code !== undefined }));
  app.post("/", bodyLimit({ maxSize: 1024, onError: (context) => context.json(malformed, 413) }), async (context) => {
    context.header("Cache-Control", "no-store");
    const visitor = visitorOf(context.env.incoming);
    const given = asked.safeParse(await context.req.json().catch(() => undefined)).data;
    if (!given) return context.json(malformed, 400);
    // A wrong code counts too, so that codes cannot be guessed.
    const wait = each.take(visitor);
    if (wait) return context.json({ message: later("There have been many tries from your network", wait) }, 429);
    if (code !== undefined && !sameKey(given.code?.trim() ?? "", code))
      return context.json({ message: "That is not the invitation code. Ask whoever runs this server for it." }, 403);
    const waitForAll = all.take("");
    if (waitForAll) return context.json({ message: later("Many new GMs have come", waitForAll) }, 429);
    try {
      return await inTurn(async () => {
        await nextPass();
        if ((await folders.ids()).length < quotas.gms) return context.json({ key: folders.create() }, 201);
        const message = "This server has no room for another GM. Ask whoever runs it, or play with the offline file.";
        return context.json({ message }, 503);
      });
    } catch (error) {
      reportFault(error);
      return context.json({ message: "The server could not save anything. Tell whoever runs it." }, 503);
    }
  });
  return app;
}
