// Who is let in, and what the others are told.
import * as z from "zod/mini";
import type { Store } from "../../campaign/index.ts";
import { UNPRINTABLE } from "../../kernel/index.ts";
import type { Hello, Role } from "../protocol.ts";
import { type Keys, newKey } from "./keys.ts";

export const STALE_LINK: Readonly<Record<Role, string>> = {
  gm: "This is not the GM's present link. Run Small Hours again on the GM's computer, and it opens the right one.",
  player: "This link no longer opens the table. Scan the code on the GM's screen.",
  screen: "This link no longer opens the table. Open the shared screen again from the GM's page.",
};

/** On a server of many GMs. It is the same whether or not the link was ever good. */
export const UNKNOWN_LINK: Readonly<Record<Role, string>> = {
  ...STALE_LINK,
  gm: "This link opens nothing here. Check that it was copied whole. If it has been replaced, use the new one.",
};

export const OUTDATED = "Small Hours has been updated. Reload this page.";

const hello: z.ZodMiniType<Hello> = z.object({
  protocol: z.string(),
  role: z.enum(["gm", "player", "screen"]),
  key: z.string(),
  device: z.string().check(z.minLength(16), z.maxLength(64)),
  label: z.optional(
    z.string().check(
      z.maxLength(40),
      z.refine((label) => !UNPRINTABLE.test(label)),
    ),
  ),
  campaign: z.optional(z.string()),
});

export function readHello(sent: unknown): Hello | undefined {
  return hello.safeParse(sent).data;
}

/**
 * Ties a campaign's keys to the campaign itself, by an id that is kept in its store and in no backup. A store that
 * cannot be written to still opens, and gets its id later.
 */
export async function issueKeys(keys: Keys, name: string, store: Store): Promise<void> {
  const id = await store.note("id");
  keys.issue(name, id);
  if (id !== undefined) return;
  const made = newKey();
  await store.setNote("id", made).then(
    () => keys.issue(name, made),
    () => {},
  );
}
