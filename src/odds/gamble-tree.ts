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

export function nodeOf(kind: NodeKind, { outcomes, chances }: Branches): Node {
  return { kind, outcomes, chances, next: [], index: UNSEEN };
}

/** Two gains running are one, and so are two losses. */
function summed(node: Node): Node {
  const then = node.next[0];
  if (node.kind !== "add" || then?.kind !== "add") return node;
  const [first, second] = [node.outcomes[0] as number, then.outcomes[0] as number];
  return first > 0 === second > 0 ? { ...then, outcomes: [first + second] } : node;
}

/** The same tree without the forks that make no difference, and with a roll's like branches joined. */
function pruned(root: Node): Node {
  const shapes = new Map<string, Node>();
  function prune(node: Node): Node {
    const { kind, chances } = node;
    const next = node.next.map(prune);
    const ways = [...new Set(next)];
    if (kind !== "add" && ways.length === 1) return ways[0] as Node;
    const shareOf = (way: Node): number =>
      next.reduce((sum, each, index) => (each === way ? sum + (chances?.[index] ?? 0) : sum), 0);
    const kept = kind === "roll" ? { ...node, next: ways, chances: ways.map(shareOf) } : summed({ ...node, next });
    const shape = JSON.stringify([kind, kept.chances ?? kept.outcomes, kept.next.map(({ index }) => index)]);
    if (!shapes.has(shape)) shapes.set(shape, Object.assign(kept, { index: shapes.size }));
    return shapes.get(shape) as Node;
  }
  return prune(root);
}

/** Follows every option of a choice, and both answers about the stock, and keeps the tree of what it has met. */
export class TreeGrower extends Enumerator implements Gambler {
  readonly #trail: Node[] = [];
  /** The trees of the parts that are worked out once. */
  readonly #parts: Map<string, Node>;

  constructor(bench: Bench, policy: Policy | undefined, parts: Map<string, Node> = new Map()) {
    super(bench, policy);
    this.#parts = parts;
  }

  /** Hangs the rule's tree from `root`. The rule gives the node at which each path ends. */
  grow(root: Node, rule: (grower: this) => Node): void {
    this.#trail[0] = root;
    this.each(rule, (leaf) => this.#trail[this.depth]?.next.push(leaf));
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

  once<T>(key: string, part: (gambler: Gambler) => T): T {
    let node = this.#parts.get(key) ?? this.#growPart(key, part);
    while (node.kind !== "end") {
      const outcomes = node.kind === "roll" ? node.next : node.outcomes;
      if (!this.known()) this.open({ outcomes, chances: node.chances }, node.kind);
      node = node.next[this.take()] as Node;
    }
    return node.outcomes[0] as T;
  }

  #growPart(key: string, part: (gambler: Gambler) => unknown): Node {
    const root = nodeOf("roll", { outcomes: [key], chances: [1] });
    const endOf = onceEach(undefined, (result) => nodeOf("end", { outcomes: [result] }));
    new TreeGrower(this.bench, this.policy, this.#parts).grow(root, (gambler) => endOf(part(gambler)));
    const tree = pruned(root);
    this.#parts.set(key, tree);
    return tree;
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
