// A gamble as a graph: the trees of its steps, joined at the states between them.
import type { Work } from "../dice/index.ts";
import type { Gamble } from "../kernel/index.ts";
import { type Bench, onceEach } from "./enumerator.ts";
import { type Node, nodeOf, TreeGrower, UNSEEN } from "./gamble-tree.ts";

export interface Graph {
  readonly start: Node;
  /** The stock at which gains stop. */
  readonly most: number;
  /** Each comes after those that it leads to, except where the gamble goes round in a circle. */
  readonly nodes: readonly Node[];
  /** Those from which a circle can be reached, in the same order. */
  readonly circling: readonly Node[];
}

const UNDER_WAY = -2;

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
    grower.grow(root, (gambler) => nodeFor(gamble.step(gambler, state)));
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
