import { Refusal } from "../../dice/index.ts";

/** All that is kept of a webhook's address. Its host is not, so nothing that a GM pastes decides where requests go. */
export interface Webhook {
  readonly id: string;
  readonly token: string;
  readonly thread?: string;
}

const HOST = /^(?:(?:ptb|canary)\.)?discord(?:app)?\.com$/;
const PATH = /^\/api(?:\/v\d+)?\/webhooks\/(\d{1,20})\/([\w-]{1,200})\/?$/;

/** The refusal does not quote what was given, which may be a key with a slip in it. */
export function readWebhook(pasted: string): Webhook {
  const url = URL.parse(pasted.trim());
  const [, id, token] = PATH.exec(url?.pathname ?? "") ?? [];
  const thread = url?.searchParams.get("thread_id") ?? undefined;
  const ours = url?.protocol === "https:" && HOST.test(url.host) && url.username + url.password === "";
  if (ours && id && token && /^\d{1,20}$/.test(thread ?? id)) return { id, token, thread };
  throw new Refusal(
    "bad-input",
    "That is not a Discord webhook, which begins https://discord.com/api/webhooks/. In Discord, open the channel's settings, then Integrations, then Webhooks, and choose Copy Webhook URL.",
  );
}
