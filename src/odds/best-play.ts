// Solves a gamble's graph by value iteration, for every count of stock at once.
import type { Work } from "../dice/index.ts";
import type { BestPlay, Gamble, Prospect } from "../kernel/index.ts";
import { tooLarge } from "./budget.ts";
import type { Bench } from "./enumerator.ts";
import { type Graph, graphOf } from "./gamble-graph.ts";
import type { Node } from "./gamble-tree.ts";

/** Well inside the 1e-9 that is promised. */
const SETTLED = 1e-12;
/** Options whose worth is this close are as good as each other, and the first is taken. */
const TIED = 1e-10;
const FIRST_WIDTH = 12;
const MOST_CELLS = 2_000_000;

/**
 * One measure of how the gamble ends, from each node, for each stock below `width`. More stock than that is taken to
 * be plenty: it changes nothing, and is simply kept.
 */
class Measure {
  readonly cells: Float64Array;
  readonly #graph: Graph;
  readonly #width: number;
  /** The ending whose chance this is, and the measure that choices are made by. Without them, it is the final stock. */
  readonly #of: { readonly ending: unknown; readonly stock: Measure } | undefined;

  constructor(graph: Graph, width: number, of?: { ending: unknown; stock: Measure }) {
    this.cells = new Float64Array(graph.nodes.length * width);
    this.#graph = graph;
    this.#width = width;
    this.#of = of;
  }

  at({ index }: Node, stock: number): number {
    const held = Math.min(stock, this.#width - 1);
    return (this.cells[index * this.#width + held] as number) + (this.#of ? 0 : stock - held);
  }

  /** The first of a choice's ways that is as good as any. */
  bestWay({ next }: Node, stock: number): Node {
    let best = next[0] as Node;
    for (let way = 1; way < next.length; way++) {
      if (this.at(next[way] as Node, stock) > this.at(best, stock) + TIED) best = next[way] as Node;
    }
    return best;
  }

  /** Works out each node from those after it, and goes over the circles again until they no longer change. */
  *settle(): Work<this> {
    const { nodes, circling } = this.#graph;
    const row = new Float64Array(this.#width);
    for (let part = nodes, change = 1; change > SETTLED; part = circling) {
      yield 4 * part.length * (row.length + 4);
      change = 0;
      for (const node of part) change = Math.max(change, this.#store(node.index, this.#workOut(node, row)));
    }
    return this;
  }

  #workOut(node: Node, row: Float64Array): Float64Array {
    const { kind, next, outcomes, chances } = node;
    const width = row.length;
    if (kind === "roll") {
      const { cells } = this;
      row.fill(0);
      for (let way = 0; way < next.length; way++) {
        const from = (next[way] as Node).index * width;
        const chance = chances?.[way] ?? 1;
        for (let stock = 0; stock < width; stock++) (row[stock] as number) += chance * (cells[from + stock] as number);
      }
    } else if (kind === "choice") {
      const judge = this.#of?.stock ?? this;
      for (let stock = 0; stock < width; stock++) row[stock] = this.at(judge.bestWay(node, stock), stock);
    } else if (kind === "any") {
      for (let stock = 0; stock < width; stock++) row[stock] = this.at(next[stock > 0 ? 1 : 0] as Node, stock);
    } else if (kind === "add") {
      const amount = outcomes[0] as number;
      for (let stock = 0; stock < width; stock++)
        row[stock] = this.at(next[0] as Node, Math.max(0, Math.min(stock + amount, Math.max(stock, this.#graph.most))));
    } else {
      for (let stock = 0; stock < width; stock++)
        row[stock] = this.#of ? Number(this.#of.ending === outcomes[0]) : stock;
    }
    return row;
  }

  /** Gives the largest change. */
  #store(index: number, row: Float64Array): number {
    let change = 0;
    for (let stock = 0, cell = index * row.length; stock < row.length; stock++, cell++) {
      const moved = Math.abs((row[stock] as number) - (this.cells[cell] as number));
      if (moved > change) change = moved;
      this.cells[cell] = row[stock] as number;
    }
    return change;
  }
}

/** Widens until the most that it holds really is plenty, or until more width no longer changes the answer. */
function* expectedStock(graph: Graph, stock: number): Work<{ measure: Measure; width: number }> {
  let narrower = Number.NaN;
  // Under a ceiling, no count above `whole` can come up, and plenty begins only above the ceiling.
  const whole = Math.max(graph.most, stock) + 1;
  const first = Number.isFinite(whole) ? Math.min(whole, graph.most + FIRST_WIDTH) : FIRST_WIDTH;
  for (let width = first; graph.nodes.length * width <= MOST_CELLS; width *= 2) {
    const measure = yield* new Measure(graph, width).settle();
    if (width >= whole) return { measure, width };
    const worthOfLast = measure.at(graph.start, width - 1) - measure.at(graph.start, width - 2);
    const answer = stock < width ? measure.at(graph.start, stock) : Number.NaN;
    if (Math.abs(worthOfLast - 1) < TIED || Math.abs(answer - narrower) < TIED) return { measure, width };
    narrower = answer;
  }
  throw tooLarge("2 million positions");
}

export function* bestPlay<State, Ending extends string>(
  bench: Bench,
  gamble: Gamble<State, Ending>,
): Work<BestPlay<Ending>> {
  const { stock } = gamble;
  const graph = yield* graphOf(bench, gamble);
  const { measure, width } = yield* expectedStock(graph, stock);
  const [rest, ...ends] = graph.nodes.filter(({ kind }) => kind === "end").map(({ outcomes }) => outcomes[0] as Ending);
  const chances: [Ending, Measure][] = [];
  for (const ending of ends)
    chances.push([ending, yield* new Measure(graph, width, { ending, stock: measure }).settle()]);

  function prospectOf(node: Node): Prospect<Ending> {
    const endings = chances.map(([ending, each]) => [ending, each.at(node, stock)] as const);
    const left = endings.reduce((sum, [, chance]) => sum - chance, 1);
    return { stock: measure.at(node, stock), endings: [...endings, [rest as Ending, left > TIED ? left : 0]] };
  }
  let opening = graph.start;
  while (opening.kind === "any") opening = opening.next[stock > 0 ? 1 : 0] as Node;
  const options = (opening.kind === "choice" ? opening.next : []).map((node, way) => ({
    ...prospectOf(node),
    id: opening.outcomes[way] as string,
    best: measure.at(node, stock) > measure.at(opening, stock) - TIED,
  }));
  return { ...prospectOf(graph.start), options };
}
