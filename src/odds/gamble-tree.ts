// One step of a gamble as a tree of its rolls, its choices and its uses of the stock, found by running it.
import type { ChoiceAsk, Gambler, Policy } from "../kernel/index.ts";
import { type Bench, type Branches, Enumerator, onceEach } from "./enumerator.ts";

/** `any` goes its first way with no stock, and its second with some. `add` and `end` have their detail as the one outcome. */
export type NodeKind = "roll" | "choice" | "any" | "add" | "end";

export interface Node extends Branches {
  readonly kind: NodeKind;
  /** One for each outcome. */
  readonly next: Node[];
  /** Its place in the graph's order. */
  index: number;
}

export const UNSEEN = -1;
const NO_OR_YES: Branches<boolean> = { outcomes: [false, true] };

export function nodeOf(kind: NodeKind, { outcomes, chances }: Branches, next: Node[] = []): Node {
  return { kind, outcomes, chances, next, index: UNSEEN };
}

const itself = (node: Node): Node => node;

/** Two gains running are one, and so are two losses. */
function summed(node: Node): Node {
  const then = node.next[0];
  if (node.kind !== "add" || then?.kind !== "add") return node;
  const [first, second] = [node.outcomes[0] as number, then.outcomes[0] as number];
  return first > 0 === second > 0 ? { ...then, outcomes: [first + second] } : node;
}

/** The same tree without the forks that make no difference, and with a roll's like branches joined. */
function pruned(root: Node): Node {
  let count = 0;
  const idOf = onceEach(itself, () => ++count);
  const shared = onceEach(
    ({ kind, chances, outcomes, next }: Node) => `${kind} ${chances ?? outcomes} ${next.map(idOf)}`,
    itself,
  );
  const prune: (node: Node) => Node = onceEach(itself, (node): Node => {
    const { kind, chances } = node;
    if (kind === "end") return node;
    const next = node.next.map(prune);
    const ways = [...new Set(next)];
    if (kind !== "add" && ways.length === 1) return ways[0] as Node;
    const shareOf = (way: Node): number =>
      next.reduce((sum, each, index) => (each === way ? sum + (chances?.[index] ?? 0) : sum), 0);
    return shared(
      kind === "roll"
        ? nodeOf(kind, { outcomes: ways, chances: ways.map(shareOf) }, ways)
        : summed(nodeOf(kind, node, next)),
    );
  });
  return prune(root);
}

/** A part that is worked out once: its tree, and the ends of that, one for each result. */
interface Part {
  readonly tree: Node;
  readonly ends: readonly Node[];
}

/** Turns a fork between a part's results into a copy of its tree, which leads where they led. */
function graft(fork: Node, { tree, ends }: Part): void {
  const copies = new Map(ends.map((end, way) => [end, fork.next[way] as Node]));
  const copy = (node: Node): Node => {
    if (!copies.has(node)) copies.set(node, nodeOf(node.kind, node, node.next.map(copy)));
    return copies.get(node) as Node;
  };
  Object.assign(fork, copy(tree));
}

/** Follows every option of a choice, and both answers about the stock, and keeps the tree of what it has met. */
export class TreeGrower extends Enumerator implements Gambler {
  readonly #trail: Node[] = [];
  readonly #parts: Map<string, Part>;
  readonly #grafts: [fork: Node, part: Part][] = [];

  constructor(bench: Bench, policy: Policy | undefined, parts: Map<string, Part> = new Map()) {
    super(bench, policy);
    this.#parts = parts;
  }

  /** Hangs the rule's tree from `root`. The rule gives the node at which each path ends. */
  grow(root: Node, rule: (grower: this) => Node): void {
    this.#trail[0] = root;
    this.each(rule, (leaf) => this.#trail[this.depth]?.next.push(leaf));
    for (const [fork, part] of this.#grafts.splice(0)) graft(fork, part);
  }

  override choose<Id extends string>(ask: ChoiceAsk<Id>): Id {
    if (ask.options.length === 1 || this.policy?.(ask) !== undefined) return super.choose(ask);
    const fork = this.known() ?? this.open({ outcomes: ask.options.map(({ id }) => id) }, "choice");
    return this.pass(fork) as Id;
  }

  any(): boolean {
    return this.pass(this.known() ?? this.open(NO_OR_YES, "any")) as boolean;
  }

  add(amount: number): void {
    if (amount !== 0) this.pass(this.known() ?? this.open({ outcomes: [amount] }, "add"));
  }

  once<T>(key: string, rule: (gambler: Gambler) => T): T {
    const part = this.#parts.get(key) ?? this.#growPart(key, rule);
    if (part.tree.kind === "end") return part.tree.outcomes[0] as T;
    if (!this.known()) {
      this.open({ outcomes: part.ends });
      this.#grafts.push([this.#trail[this.depth + 1] as Node, part]);
    }
    return (this.pass(this.known() as Branches) as Node).outcomes[0] as T;
  }

  #growPart(key: string, rule: (gambler: Gambler) => unknown): Part {
    const root = nodeOf("roll", { outcomes: [key], chances: [1] });
    const ends: Node[] = [];
    const endOf = onceEach(undefined, (result) => {
      const end = nodeOf("end", { outcomes: [result] });
      ends.push(end);
      return end;
    });
    new TreeGrower(this.bench, this.policy, this.#parts).grow(root, (gambler) => endOf(rule(gambler)));
    const part = { tree: pruned(root), ends };
    this.#parts.set(key, part);
    return part;
  }

  protected override open(fork: Branches, kind: NodeKind = "roll"): Branches {
    const node = nodeOf(kind, fork);
    this.#trail[this.depth]?.next.push(node);
    this.#trail[this.depth + 1] = node;
    return super.open(fork);
  }

  protected override vanishing(): boolean {
    return false;
  }
}
