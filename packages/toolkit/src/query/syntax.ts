// What the parser makes of selectors and expressions.

/** One step of a selector. */
export type Step =
  | { kind: 'key'; key: string }
  /** `*` or `**`, unless a key is written so. */
  | { kind: 'wildcard'; key: '*' | '**' }
  | { kind: 'index'; index: number }
  /** `[key=wanted]`. `condition` is what else the same text can mean, as `[rp>=5]` can. */
  | { kind: 'filter'; key: string; wanted: string; condition: Expression | undefined }
  | { kind: 'test'; condition: Expression }
  | { kind: 'every' | 'append' };

/** A parsed value path, which may match any number of places. */
export interface Selector {
  text: string;
  steps: readonly Step[];
}

/** `PATH=VALUE`, `PATH*=FACTOR` or `PATH+=AMOUNT`. */
export interface Assignment {
  selector: Selector;
  operator: '=' | '*=' | '+=';
  operand: string;
}

export type Comparator = '=' | '!=' | '~' | '!~' | '<' | '<=' | '>' | '>=';
export type ArithmeticOperator = '+' | '-' | '*' | '/';

/** A path in an expression. */
export interface Reference {
  kind: 'reference';
  selector: Selector;
  /** Its first key, where that has no quotes and so may name a figure, `file` or `parent`. */
  name: string | undefined;
}

/** A function or a figure, with arguments. */
export interface Call {
  kind: 'call';
  name: string;
  args: readonly Expression[];
  /** The arguments as they were typed, without quotes. */
  words: readonly string[];
}

export type Expression =
  | { kind: 'literal'; value: string | number }
  | Reference
  | Call
  | { kind: 'not' | 'negative'; operand: Expression }
  | { kind: 'and' | 'or'; operands: readonly Expression[] }
  | { kind: 'comparison'; operator: Comparator; left: Expression; right: Expression }
  | { kind: 'arithmetic'; operator: ArithmeticOperator; left: Expression; right: Expression };

export interface QueryColumn {
  heading: string;
  expression: Expression;
}

export interface SortKey {
  expression: Expression;
  isDescending: boolean;
}
