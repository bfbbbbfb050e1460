/** One line of the benchmark's table. */
export interface Row {
  work: string;
  /** As ratios to a peer in the same run, wherever there is one. */
  measured: string;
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
  /** The bundled `fl` command, to run with Node. */
  command: string;
  /** An empty folder, removed afterwards. */
  scratch: string;
}

/** One measurement or a few related ones. Each module in `cases/` exports some as `cases`. */
export interface Case {
  name: string;
  /** Gives no rows when it needs the outside corpus and that is absent. */
  run(bench: Bench): Row[] | Promise<Row[]>;
}
