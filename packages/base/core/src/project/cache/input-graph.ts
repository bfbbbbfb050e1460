// What each check looked at, as JSON. Many checks share a result that looked at much, so it is a graph.

/** The keys of the questions that a computation asked, and the remembered results that it used. */
export interface Inputs {
  readonly keys: Iterable<string>;
  readonly results?: Iterable<Inputs> | undefined;
}

/** Each node lists its keys and the nodes that it used, by their positions. Those nodes come before it. */
export interface InputGraph {
  keys: string[];
  nodes: [keys: number[], results: number[]][];
}

export class InputGraphWriter {
  readonly graph: InputGraph = { keys: [], nodes: [] };
  readonly #keyPositions = new Map<string, number>();
  readonly #nodePositions = new Map<Inputs | string, number>();

  #addKey(key: string): number {
    const position = this.#keyPositions.get(key) ?? this.graph.keys.push(key) - 1;
    this.#keyPositions.set(key, position);
    return position;
  }

  /** Gives the position of the node. Equal nodes are stored once, or each run would add its own copy of a shared one. */
  add(inputs: Inputs): number {
    const known = this.#nodePositions.get(inputs);
    if (known !== undefined) return known;
    const results = Array.from(inputs.results ?? [], (used) => this.add(used));
    const keys = Array.from(inputs.keys, (key) => this.#addKey(key));
    const text = `${keys} ${results}`;
    const position = this.#nodePositions.get(text) ?? this.graph.nodes.push([keys, results]) - 1;
    this.#nodePositions.set(text, position).set(inputs, position);
    return position;
  }
}

/** The nodes of a graph, with `undefined` for each that rests on a changed key, at first hand or through another. */
export function unchangedInputs({ keys, nodes }: InputGraph, changed: ReadonlySet<string>): (Inputs | undefined)[] {
  const isChanged = keys.map((key) => changed.has(key));
  const read: (Inputs | undefined)[] = [];
  for (const [own, used] of nodes) {
    const results = used.flatMap((position) => read[position] ?? []);
    const isStale = results.length < used.length || own.some((position) => isChanged[position]);
    read.push(isStale ? undefined : { keys: own.map((position) => keys[position] ?? ''), results });
  }
  return read;
}
