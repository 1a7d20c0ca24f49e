// A gamble as a graph of its rolls, its choices and its uses of the stock, found by running its steps.
import type { Work } from "../dice/index.ts";
import type { ChoiceAsk, Gamble, Stock } from "../kernel/index.ts";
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

export interface Graph {
  readonly start: Node;
  /** The stock at which gains stop. */
  readonly most: number;
  /** Each comes after those that it leads to, except where the gamble goes round in a circle. */
  readonly nodes: readonly Node[];
  /** Those from which a circle can be reached, in the same order. */
  readonly circling: readonly Node[];
}

const UNSEEN = -1;
const UNDER_WAY = -2;
const NO_OR_YES: Branches<boolean> = { outcomes: [false, true] };

function nodeOf(kind: NodeKind, { outcomes, chances }: Branches): Node {
  return { kind, outcomes, chances, next: [], index: UNSEEN };
}

/** Follows every option of a choice, and both answers about the stock, and keeps the tree of what it has met. */
class TreeGrower extends Enumerator implements Stock {
  readonly #trail: Node[] = [];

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

/** Past a node that has one way on and does nothing, such as a state's root. */
function skipIdle(node: Node): Node {
  return node.kind === "roll" && node.next.length === 1 ? (node.next[0] as Node) : node;
}

function inOrder(start: Node): Node[] {
  const nodes: Node[] = [];
  const stack = [start];
  for (let node = stack.at(-1); node; node = stack.at(-1)) {
    if (node.index === UNSEEN) {
      node.index = UNDER_WAY;
      for (let way = 0; way < node.next.length; way++) {
        const next = skipIdle(node.next[way] as Node);
        node.next[way] = next;
        if (next.index === UNSEEN) stack.push(next);
      }
    } else if (stack.pop()?.index === UNDER_WAY) node.index = nodes.push(node) - 1;
  }
  return nodes;
}

export function* graphOf<State>(bench: Bench, gamble: Gamble<State, string>): Work<Graph> {
  const grower = new TreeGrower(bench, gamble.policy);
  const unexplored: [State, Node][] = [];
  const endOf = onceEach(undefined, (ending: string) => nodeOf("end", { outcomes: [ending] }));
  const rootOf = onceEach(gamble.key, (state) => {
    const root = nodeOf("roll", { outcomes: [state], chances: [1] });
    unexplored.push([state, root]);
    return root;
  });
  const nodeFor = (state: State): Node => {
    const ending = gamble.ending(state);
    return ending === undefined ? rootOf(state) : endOf(ending);
  };
  const first = nodeFor(gamble.start);
  for (const [state, root] of unexplored) {
    grower.grow(root, (chance) => nodeFor(gamble.step(chance, state, chance)));
    yield 0;
  }
  const start = skipIdle(first);
  const nodes = inOrder(start);
  const circles = new Uint8Array(nodes.length);
  for (const { index, next } of nodes) {
    circles[index] = Number(next.some((each) => each.index >= index || circles[each.index]));
  }
  const { most = Number.POSITIVE_INFINITY } = gamble;
  return { start, most, nodes, circling: nodes.filter(({ index }) => circles[index]) };
}
