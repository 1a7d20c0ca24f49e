import { request } from "node:http";
import { json } from "node:stream/consumers";
import { Refusal } from "../dice/index.ts";
import type { Message } from "../host/protocol.ts";
import type { ServerFile } from "../storage/server-file.ts";

const PATIENCE_MS = 30_000;

/** Gives nothing if that server is not there, or goes before it has answered. */
export async function forward(
  { port, key }: ServerFile,
  path: "ask" | "made" | "follow" | "links" | "remove" | "discord",
  body: unknown = {},
): Promise<Pick<Message, "reply"> | undefined> {
  const message = await new Promise<Message | undefined>((resolve, reject) => {
    const target = { host: "127.0.0.1", port, path: `/cli/${path}`, method: "POST", agent: false };
    const sent = request({ ...target, headers: { authorization: `Bearer ${key}` }, timeout: PATIENCE_MS }, (answer) => {
      if (answer.headers["small-hours"])
        json(answer).then(
          (read) => resolve(read as Message),
          () => resolve(undefined),
        );
      else sent.destroy(new Error("Another program has the port."));
    });
    sent.on("timeout", () => {
      reject(
        new Refusal(
          "busy",
          `The server on port ${port} has not answered for 30 seconds, and may be paused.\nResume it or stop it, then look at the log before you retry.`,
        ),
      );
      sent.destroy();
    });
    sent.on("error", () => resolve(undefined)).end(JSON.stringify(body));
  });
  if (!message?.refused) return message;
  const { code, message: text } = message.refused;
  throw new Refusal(code === "fault" ? "not-now" : code, text);
}
