/** One line of the benchmark's tables. */
export interface Row {
  work: string;
  /** With ratios to a floor or a peer in the same run, wherever there is one. */
  measured: string;
  /** How long the unavoidable part of the work took. */
  floor?: string;
  target?: string;
  /** Whether the target was met. */
  met?: boolean;
}

/** What a case is given. */
export interface Bench {
  /** The folder of real files, or `undefined` when it is absent. */
  corpus: string | undefined;
  /** `test-corpus/`. */
  samples: string;
  /** The command line that runs the bundled `fl` with these arguments. */
  fl(...args: string[]): string[];
  /** An empty folder, removed afterwards. */
  scratch: string;
  /** Empties the cache folder of the processes that the case starts. It is empty at first. */
  clearCache(): void;
}

/** The cases of `slow` run only on request. */
export type Table = 'commands' | 'library' | 'slow';

/** One measurement or a few related ones. Each module in `cases/` exports some as `cases`. */
export interface Case {
  name: string;
  table: Table;
  /** Gives no rows when it needs the outside corpus and that is absent. */
  run(bench: Bench): Row[] | Promise<Row[]>;
}
