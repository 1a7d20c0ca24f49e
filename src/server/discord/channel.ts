// The only code that talks to Discord. It is loaded when there is first something to send.
import { DiscordAPIError, HTTPError, RateLimitError, REST, RequestMethod, type RouteLike } from "@discordjs/rest";
import {
  RESTJSONErrorCodes as Code,
  MessageFlags,
  type RESTPatchAPIWebhookWithTokenMessageJSONBody,
  type RESTPostAPIWebhookWithTokenJSONBody,
  type RESTPostAPIWebhookWithTokenWaitResult,
  Routes,
} from "discord-api-types/v10";
import { Setback } from "./setback.ts";
import type { Webhook } from "./webhook.ts";

export interface ApiOptions {
  readonly api: string;
  /** How many milliseconds to wait for an answer. */
  readonly patience: number;
}

/** Each rejects only with a `Setback`. */
export interface Channel {
  /** Gives the message's id. */
  post(content: string): Promise<string>;
  edit(message: string, content: string): Promise<void>;
  remove(message: string): Promise<void>;
}

/** Campaigns share a client, since some of Discord's limits are for the whole machine. */
const clients = new Map<string, REST>();

/** It keeps the rate limits, but neither waits nor retries: by then an undo may have changed what is to be sent. */
function clientFor(api: string): REST {
  const client = clients.get(api) ?? new REST({ api, retries: 0, rejectOnRateLimit: () => true });
  clients.set(api, client);
  return client;
}

function refusalOf({ code, status }: DiscordAPIError): Setback {
  switch (code) {
    case Code.UnknownMessage:
    case Code.CannotEditMessageAuthoredByAnotherUser:
      return new Setback("gone", "Discord no longer has that message.");
    case Code.MessageWasBlockedByAutomaticModeration:
    case Code.MessageBlockedByHarmfulLinksFilter:
      return new Setback("blocked", "Discord's filters blocked a message.");
    case Code.WebhooksPostedToForumChannelsMustHaveAThreadNameOrThreadId:
      return new Setback("lasting", "That channel is a forum. Paste its webhook with ?thread_id= and a post's id.");
    case Code.UnknownChannel:
    case Code.ThreadLocked:
    case Code.InvalidActionOnArchivedThread:
      return new Setback(
        "lasting",
        "That thread is closed or gone. Open it and send a test, or paste another webhook.",
      );
  }
  if (status === 401 || status === 404)
    return new Setback("lasting", "The webhook was revoked, or was not copied whole. Paste a new one.");
  // With no code of Discord's, the answer is from something in the way, such as a firewall.
  if (typeof code !== "number") return new Setback("passing", `Something on the way to Discord answered ${status}.`);
  return new Setback("lasting", `Discord refused, with its code ${code}. Send a test, or paste another webhook.`);
}

function setbackOf(error: unknown): Setback {
  if (error instanceof DiscordAPIError) return refusalOf(error);
  if (error instanceof RateLimitError)
    return new Setback("limited", "Discord has asked for a pause.", Math.max(error.retryAfter, error.timeToReset));
  if (error instanceof HTTPError) return new Setback("passing", `Discord is in trouble, and answered ${error.status}.`);
  return new Setback("passing", "Discord cannot be reached just now.");
}

function bodyOf(content: string) {
  return {
    content,
    allowed_mentions: { parse: [] },
    flags: MessageFlags.SuppressEmbeds,
  } satisfies RESTPostAPIWebhookWithTokenJSONBody & RESTPatchAPIWebhookWithTokenMessageJSONBody;
}

export function channelOf({ id, token, thread }: Webhook, { api, patience }: ApiOptions): Channel {
  const send = (method: RequestMethod, fullRoute: RouteLike, content?: string): Promise<unknown> => {
    const query = new URLSearchParams(thread ? { thread_id: thread } : {});
    if (method === RequestMethod.Post) query.set("wait", "true");
    const body = content === undefined ? undefined : bodyOf(content);
    return clientFor(api)
      .request({ method, fullRoute, query, body, auth: false, signal: AbortSignal.timeout(patience) })
      .catch((error) => Promise.reject(setbackOf(error)));
  };
  return {
    post: async (content) =>
      ((await send(RequestMethod.Post, Routes.webhook(id, token), content)) as RESTPostAPIWebhookWithTokenWaitResult)
        .id,
    edit: async (message, content) =>
      void (await send(RequestMethod.Patch, Routes.webhookMessage(id, token, message), content)),
    remove: async (message) => void (await send(RequestMethod.Delete, Routes.webhookMessage(id, token, message))),
  };
}
