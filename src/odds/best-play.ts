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
  readonly #cells: Float64Array;
  /** For the cell of a choice, the cell that the best play goes on to. */
  readonly #best: Int32Array;
  readonly #graph: Graph;
  readonly #width: number;
  /** The ending whose chance this is, and the measure that choices are made by. Without them, it is the final stock. */
  readonly #of: { readonly ending: unknown; readonly stock: Measure } | undefined;

  constructor(graph: Graph, width: number, of?: { ending: unknown; stock: Measure }) {
    this.#cells = new Float64Array(graph.nodes.length * width);
    this.#best = of ? of.stock.#best : new Int32Array(this.#cells.length);
    this.#graph = graph;
    this.#width = width;
    this.#of = of;
  }

  at({ index }: Node, stock: number): number {
    const held = Math.min(stock, this.#width - 1);
    return (this.#cells[index * this.#width + held] as number) + (this.#of ? 0 : stock - held);
  }

  /** Works out each node from those after it, and goes over the circles again until they no longer change. */
  *settle(): Work<this> {
    const { nodes, circling } = this.#graph;
    yield 4 * nodes.length * (this.#width + 4);
    for (const node of nodes) this.#workOut(node);
    const before = new Float64Array(this.#cells.length);
    do {
      yield 4 * circling.length * (this.#width + 4) + before.length / 8;
      before.set(this.#cells);
      for (const node of circling) this.#workOut(node);
    } while (circling.some((node) => this.#hasMoved(node, before)));
    return this;
  }

  #hasMoved({ index }: Node, before: Float64Array): boolean {
    for (let cell = index * this.#width; cell < (index + 1) * this.#width; cell++)
      if (Math.abs((this.#cells[cell] as number) - (before[cell] as number)) > SETTLED) return true;
    return false;
  }

  #workOut(node: Node): void {
    const { kind, next, outcomes } = node;
    const cells = this.#cells;
    const width = this.#width;
    const first = node.index * width;
    if (kind === "roll") this.#average(node, first);
    else if (kind === "add") this.#add(next[0] as Node, outcomes[0] as number, first);
    else if (kind === "choice") {
      if (!this.#of) this.#choose(node, first);
      for (let cell = first; cell < first + width; cell++) cells[cell] = cells[this.#best[cell] as number] as number;
    } else if (kind === "any") {
      for (let stock = 0; stock < width; stock++)
        cells[first + stock] = cells[(next[stock > 0 ? 1 : 0] as Node).index * width + stock] as number;
    } else {
      for (let stock = 0; stock < width; stock++)
        cells[first + stock] = this.#of ? Number(this.#of.ending === outcomes[0]) : stock;
    }
  }

  #average({ next, chances }: Node, first: number): void {
    const cells = this.#cells;
    const width = this.#width;
    for (let stock = 0; stock < width; stock++) {
      let sum = 0;
      for (let way = 0; way < next.length; way++)
        sum += (chances?.[way] ?? 1) * (cells[(next[way] as Node).index * width + stock] as number);
      cells[first + stock] = sum;
    }
  }

  #add({ index }: Node, amount: number, first: number): void {
    const cells = this.#cells;
    const width = this.#width;
    const { most } = this.#graph;
    const keepsPlenty = !this.#of;
    for (let stock = 0; stock < width; stock++) {
      const after = Math.max(0, Math.min(stock + amount, Math.max(stock, most)));
      const held = Math.min(after, width - 1);
      cells[first + stock] = (cells[index * width + held] as number) + (keepsPlenty ? after - held : 0);
    }
  }

  /** Takes the first of the ways that is as good as any. */
  #choose({ next }: Node, first: number): void {
    const cells = this.#cells;
    const width = this.#width;
    for (let stock = 0; stock < width; stock++) {
      let best = (next[0] as Node).index * width + stock;
      for (let way = 1; way < next.length; way++) {
        const cell = (next[way] as Node).index * width + stock;
        if ((cells[cell] as number) > (cells[best] as number) + TIED) best = cell;
      }
      this.#best[first + stock] = best;
    }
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
