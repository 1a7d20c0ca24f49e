import * as z from "zod/mini";
import { type Queue, queue, Unconfirmed } from "../campaign/index.ts";
import { Refusal } from "../dice/index.ts";
import type { Identity } from "./access/seating.ts";
import { reportFault } from "./platform.ts";
import {
  LARGEST_MESSAGE,
  type Message,
  type Receiver,
  type Refused,
  type Request,
  type Role,
  type Transport,
} from "./protocol.ts";
import { Allowance } from "./quotas/allowance.ts";
import { LIMITS } from "./quotas/limits.ts";
import { type Known, Shown, type StateToSend } from "./shown.ts";

const request = z.object({
  id: z.int(),
  name: z.string(),
  args: z.optional(z.unknown()),
  token: z.optional(z.string().check(z.maxLength(64))),
});

const MALFORMED: Refused = { code: "bad-input", message: "That message is malformed. Reload the page and retry." };
const TOO_FAST: Refused = { code: "busy", message: "That is too much at once. Wait a moment and try again." };

/** Only the GM is told what went wrong inside, since that can name files, campaigns and secrets. */
export function refusedOf(error: unknown, role: Role): Refused {
  if (error instanceof Unconfirmed) {
    const forGuests = "The GM's disk failed, so that may or may not have been saved. Tell the GM.";
    return { code: "fault", message: role === "gm" ? error.message : forGuests };
  }
  if (!(error instanceof Refusal)) {
    reportFault(error);
    const detail = role === "gm" ? `: ${error}` : ". Tell the GM.";
    return { code: "fault", message: `Small Hours met a fault of its own, and did not finish${detail}` };
  }
  const { code, message, question } = error;
  if (role === "gm" || !["storage", "damaged", "newer-format", "busy"].includes(code))
    return { code, message, question };
  return { code, message: "The GM's computer could not read or save the campaign, so nothing changed. Tell the GM." };
}

function readRequest(text: string): Request | undefined {
  try {
    return request.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** What a connection needs of its hub. */
export interface Handler {
  answer(connection: Connection, request: Request): Promise<unknown>;
  refused(error: unknown, role: Role): Refused;
  gone(connection: Connection): void;
}

/** Requests that are answered in order, and how much of them is waiting. */
interface Lane {
  readonly inTurn: Queue;
  count: number;
  characters: number;
}

/** One page's line to the hub. Its requests are taken in order, and it is sent only what changes in its own state. */
export class Connection implements Receiver {
  readonly role: Role;
  readonly device: Identity;
  readonly inTurn = queue();
  /** Absent where the transport vouched for the page. */
  key: string | undefined;
  open = true;
  readonly #transport: Transport;
  readonly #handler: Handler;
  readonly #allowance = new Allowance(LIMITS.messages);
  readonly #requests: Lane = { inTurn: this.inTurn, count: 0, characters: 0 };
  readonly #odds: Lane = { inTurn: queue(), count: 0, characters: 0 };
  readonly #shown = new Shown();
  #finishing = false;
  #answerIsComing = false;
  #unsentState: string | undefined;

  constructor(transport: Transport, handler: Handler, role: Role, device: Identity) {
    this.#transport = transport;
    this.#handler = handler;
    this.role = role;
    this.device = device;
  }

  receive(text: string): void {
    if (!this.open) return;
    const guest = this.role !== "gm";
    if (guest && text.length > LARGEST_MESSAGE[this.role]) return void this.dismiss("That message is too large.");
    const left = this.#allowance.spend(1);
    if (left < -LIMITS.messages.burst) return void this.dismiss(TOO_FAST.message);
    const asked = readRequest(text);
    const lane = asked?.name === "odds" ? this.#odds : this.#requests;
    const { count, guestCharacters } = LIMITS.unanswered;
    if (left < 0 || lane.count >= count || (guest && lane.characters >= guestCharacters))
      this.send({ id: asked?.id, refused: TOO_FAST });
    else if (!asked) this.send({ refused: MALFORMED });
    else if (asked.name === "ping") this.send({ id: asked.id });
    else this.#take(asked, lane, text.length);
  }

  closed(): void {
    if (!this.open) return;
    this.open = false;
    this.#handler.gone(this);
  }

  /** The next state leaves with the next message, so that a page reads and draws the result of its tap once. */
  answerIsComing(): void {
    this.#answerIsComing = true;
  }

  show(state: StateToSend, known: Known): void {
    const delta = this.#shown.moveTo(state, known);
    if (!delta) return;
    if (this.#unsentState) this.#transmit();
    this.#unsentState = `"state":${delta}`;
    if (!this.#answerIsComing) this.#transmit();
  }

  send(message: Message): void {
    this.#answerIsComing = false;
    this.#transmit(JSON.stringify(message).slice(1, -1));
  }

  /** The reason is for a person. The page comes back by itself, unless it is final. */
  dismiss(reason: string, final: boolean = false): void {
    this.send({ farewell: { final, reason } });
    this.hangUp();
  }

  /** Answers the request that is under way, begins no other, and hangs up. With no `last` word, the page comes back. */
  finish(last?: string): Promise<void> {
    this.#finishing = true;
    return this.inTurn(async () => (last === undefined ? this.hangUp() : this.dismiss(last, true)));
  }

  hangUp(): void {
    if (!this.open) return;
    this.closed();
    this.#transport.close();
  }

  #transmit(fields?: string): void {
    const state = this.#unsentState;
    this.#unsentState = undefined;
    if (this.open) this.#transport.send(state && fields ? `{${fields},${state}}` : `{${fields ?? state}}`);
  }

  #take(asked: Request, lane: Lane, characters: number): void {
    const { id } = asked;
    lane.count++;
    lane.characters += characters;
    const reply = async (): Promise<void> => {
      try {
        if (this.open && !this.#finishing) this.send({ id, reply: await this.#handler.answer(this, asked) });
      } catch (error) {
        this.send({ id, refused: this.#handler.refused(error, this.role) });
      }
      lane.count--;
      lane.characters -= characters;
    };
    // Odds wait for the rolls that were sent before them, but a roll never waits for odds.
    void this.inTurn(lane === this.#odds ? async () => void lane.inTurn(reply) : reply);
  }
}
