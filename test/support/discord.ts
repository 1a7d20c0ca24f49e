// A stand-in for Discord's webhooks, on loopback.
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { expect, onTestFinished } from "vitest";
import * as z from "zod";

export const TOKEN = "made-up_token-for-the-stand-in";
export const webhook = (id = 1) => `https://discord.com/api/webhooks/10000000000000000${id}/${TOKEN}`;

const ROUTE = new RegExp(`^/api/v10/webhooks/(\\d+)/${TOKEN}(?:/messages/(\\d+))?$`);

/**
 * Within `IncomingWebhookRequestPartial` and `IncomingWebhookUpdateRequestPartial` of discord/discord-api-spec, and
 * stricter: no mention may be parsed, and the only flag is the one that suppresses embeds.
 */
const payload = z.strictObject({
  content: z
    .string()
    .max(2000)
    .regex(/\S/)
    .refine((content) => content.isWellFormed()),
  allowed_mentions: z.strictObject({ parse: z.tuple([]) }),
  flags: z.literal(4),
});

function send(answer, status, body, headers = {}) {
  answer.writeHead(status, { ...(body && { "content-type": "application/json" }), ...headers });
  answer.end(body && JSON.stringify(body));
}

/** Ways to meet one request. `take` does what was asked, and gives the usual answer. */
export const FAULTS = {
  429: (answer) => {
    const headers = { "retry-after": "1", "x-ratelimit-remaining": "0", "x-ratelimit-reset-after": "1" };
    send(answer, 429, { message: "You are being rate limited.", retry_after: 1, global: false }, headers);
  },
  500: (answer) => send(answer, 500, { message: "500: Internal Server Error", code: 0 }),
  404: (answer) => send(answer, 404, { message: "Unknown Webhook", code: 10015 }),
  hang: () => {},
  stall: (answer) => answer.writeHead(200, { "content-type": "application/json" }).write("{"),
  reset: (answer) => answer.destroy(),
  firewall: (answer) => answer.writeHead(403).end("<h1>Blocked</h1>"),
  filtered: (answer) => send(answer, 400, { message: "Message was blocked by automatic moderation", code: 200000 }),
  unanswered: (_answer, take) => void take(),
};

/** `faults` meet the next requests, one each. The test fails if any request is one that Discord would not take. */
export async function standInDiscord() {
  const messages = new Map();
  const wrong = [];
  let count = 0;

  function take(method, url, body) {
    const [, channel, id] = ROUTE.exec(url.pathname);
    if (method === "POST") {
      messages.set(String(++count), { channel, content: body.content });
      return url.searchParams.get("wait") === "true" ? [200, { id: String(count), ...body }] : [204];
    }
    if (messages.get(id)?.channel !== channel) return [404, { message: "Unknown Message", code: 10008 }];
    if (method === "DELETE") return messages.delete(id) && [204];
    return messages.set(id, { channel, content: body.content }) && [200, { id, ...body }];
  }

  const server = createServer(async (request, answer) => {
    const [{ method, headers }, url] = [request, new URL(request.url, "http://stand-in")];
    const body = JSON.parse((await text(request).catch(() => "")) || "null");
    discord.requests.push({ method, url, at: Date.now() });
    if (
      !ROUTE.test(url.pathname) ||
      headers.authorization ||
      (method !== "DELETE" && !payload.safeParse(body).success)
    ) {
      wrong.push({ method, url: request.url, body });
      return send(answer, 400, { message: "Invalid Form Body", code: 50035 });
    }
    const fault = discord.faults.shift();
    if (fault) fault(answer, () => take(method, url, body));
    else send(answer, ...take(method, url, body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close().closeAllConnections();
    expect(wrong).toEqual([]);
  });
  const discord = {
    api: `http://127.0.0.1:${server.address().port}/api`,
    requests: [],
    faults: [],
    messages,
    /** What a reader sees, oldest first: in one webhook's channel, or in all. */
    channel: (id) =>
      [...messages.values()]
        .filter(({ channel }) => id === undefined || webhook(id).includes(channel))
        .map(({ content }) => content),
  };
  return discord;
}
