// A process for GMs who are doing something heavy. It is this same program, and is handed their pages' sockets whole,
// so nothing that they send or are sent passes through the shared process.
import { type ChildProcess, fork } from "node:child_process";
import { Socket } from "node:net";
import { constants, setPriority } from "node:os";
import { queue } from "../../campaign/index.ts";
import { Refusal } from "../../dice/index.ts";
import { refusedOf } from "../../host/connection.ts";
import { reportFault } from "../../host/platform.ts";
import type { Refused } from "../../host/protocol.ts";
import type { Handshake } from "../sockets.ts";
import type { TenantConfig } from "./tenant.ts";
import { type Host, type HostEvents, Tenants, type Wish } from "./tenants.ts";

/** Set, to where links point, in a side process's environment. */
const ORIGIN = "SMALLHOURS_SIDE_ORIGIN";
/** How long it is given to finish, once it has been told to end. */
const PATIENCE_MS = 20_000;

type Order =
  | ({ readonly do: "admit"; readonly id: string } & Omit<Handshake, "stream">)
  | { readonly do: "load" | "release" | "remove"; readonly id: string };

/** The shared process no longer reads the oldest socket that was taken. Until then it could swallow a page's request. */
const LET_GO = "let-go";

interface Report {
  readonly pages?: number;
  /** It has the oldest socket that it was sent. */
  readonly taken?: true;
  readonly wish?: readonly [id: string, wish: Wish];
  /** A GM has one order under way at a time. */
  readonly done?: string;
  readonly refused?: Refused;
}

/** It is done before the process starts its threads, since on Linux each thread has a priority of its own. */
function lowerPriority({ pid }: ChildProcess): void {
  try {
    if (pid !== undefined) setPriority(pid, constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // It is lower than that already.
  }
}

export class SideProcess implements Host {
  /** Resolves when the process has gone, for any reason. */
  readonly ended: Promise<void>;
  readonly #child: ChildProcess;
  readonly #awaited = new Map<string, (report: Report) => void>();
  readonly #untaken: Handshake["stream"][] = [];
  pages = 0;

  constructor(origin: string, { wish }: HostEvents) {
    const [, program = "", ...args] = process.argv;
    const env = { ...process.env, [ORIGIN]: origin };
    const child = fork(program, args, { env, execArgv: [], stdio: ["ignore", "ignore", "inherit", "ipc"] });
    this.#child = child;
    lowerPriority(child);
    this.ended = new Promise((resolve) => {
      child.on("exit", (status, signal) => {
        if (status !== 0) reportFault(`A side process ended with ${signal ?? status}. Its pages will come back.`);
        for (const stream of this.#untaken) stream.destroy();
        resolve();
      });
      child.on("error", (error) => {
        reportFault(error);
        if (child.pid === undefined) resolve();
      });
    });
    child.on("message", (report: Report) => {
      this.pages = report.pages ?? this.pages;
      if (report.taken) {
        this.#untaken.shift()?.destroy();
        child.send(LET_GO, () => {});
      }
      if (report.wish) wish(...report.wish);
      if (report.done) this.#awaited.get(report.done)?.(report);
    });
  }

  admit(id: string, { stream, ...rest }: Handshake): void {
    this.#untaken.push(stream);
    // Left to Node, a socket would stay open for ever if the process died before taking it.
    this.#child.send({ do: "admit", id, ...rest } satisfies Order, stream as Socket, { keepOpen: true }, () => {});
  }

  load(id: string): void {
    this.#child.send({ do: "load", id } satisfies Order, () => {});
  }

  async release(id: string): Promise<void> {
    await this.#order("release", id);
  }

  async remove(id: string): Promise<void> {
    const report = await this.#order("remove", id);
    if (!report?.done || report.refused)
      throw new Refusal("storage", report?.refused?.message ?? "The removal was cut short. Try it again.");
  }

  async close(): Promise<void> {
    const impatient = setTimeout(() => this.#child.kill("SIGKILL"), PATIENCE_MS);
    if (this.#child.connected) this.#child.disconnect();
    await this.ended;
    clearTimeout(impatient);
  }

  /** Gives nothing if the process ends first. */
  async #order(what: "release" | "remove", id: string): Promise<Report | undefined> {
    const done = new Promise<Report>((resolve) => this.#awaited.set(id, resolve));
    this.#child.send({ do: what, id } satisfies Order, () => {});
    const report = await Promise.race([done, this.ended.then(() => undefined)]);
    this.#awaited.delete(id);
    return report;
  }
}

/** Where links point, if this is a side process. */
export function sideOrigin(): string | undefined {
  return process.send && process.env[ORIGIN];
}

/** The other end. It ends when the shared process hangs up or dies, and heeds no signal, since that one gets them too. */
export function serveAside(config: TenantConfig): void {
  const report = (what: Report): void => void process.send?.(what, undefined, undefined, () => {});
  const events: HostEvents = { wish: (...wish) => report({ wish }), counted: () => report({ pages: tenants.pages }) };
  const tenants = new Tenants(config, events, false);
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => {});
  function obey(order: Order, stream: unknown): void {
    const { id } = order;
    if (order.do === "admit") {
      if (stream instanceof Socket) tenants.admit(id, { ...order, stream });
    } else if (order.do === "load") tenants.load(id);
    else {
      tenants[order.do](id).then(
        () => report({ done: id }),
        (error) => report({ done: id, refused: refusedOf(error, "gm") }),
      );
    }
  }
  const inTurn = queue();
  const untilLetGo: (() => void)[] = [];
  function take(stream: unknown): Promise<void> {
    if (stream instanceof Socket) stream.on("error", () => {});
    report({ taken: true });
    return new Promise((resume) => untilLetGo.push(resume));
  }
  process.on("message", (order: Order | typeof LET_GO, stream) => {
    if (order === LET_GO) return void untilLetGo.shift()?.();
    const taken = order.do === "admit" && take(stream);
    void inTurn(async () => {
      await taken;
      obey(order, stream);
    });
  });
  const end = (): void => void tenants.close().finally(() => process.exit());
  if (process.connected) process.on("disconnect", end);
  else end();
}
