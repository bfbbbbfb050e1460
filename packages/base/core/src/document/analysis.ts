import type { PlainDiagnostic } from '../diagnostics/plain-diagnostics';
import type { Span } from '../text/span';
import type { DocumentSymbol, ProjectSymbol } from './document';

/** A symbol as JSON. Its range is costly to work out and seldom asked for, so it is left out. */
export type PlainSymbol = Omit<DocumentSymbol, 'range'>;

/**
 * What was found in one file alone, as JSON, so that it can be stored or sent to another thread. It follows from the
 * file's bytes, path, format and limits. A part that nothing asked for is missing.
 */
export interface Analysis {
  diagnostics?: readonly PlainDiagnostic[] | undefined;
  symbols?: readonly PlainSymbol[] | undefined;
  unread?: readonly Span[] | undefined;
  isMisread?: boolean | undefined;
}

export function toPlainSymbols(symbols: readonly DocumentSymbol[]): PlainSymbol[] {
  return symbols.map((symbol) => {
    const plain: Record<string, unknown> = {};
    // Not by spreading, which would work out the range.
    for (const key of Object.keys(symbol)) if (key !== 'range') plain[key] = symbol[key as keyof DocumentSymbol];
    return plain as PlainSymbol;
  });
}

class RestoredSymbol {
  /** An own property, so that a copy has it too. All share one getter, which keeps them quick to make. */
  static readonly #RANGE: PropertyDescriptor = {
    enumerable: true,
    get(this: RestoredSymbol) {
      return this.#findAgain()[this.#index]?.range;
    },
  };

  readonly file: string;
  readonly #index: number;
  readonly #findAgain: () => readonly DocumentSymbol[];

  constructor(file: string, index: number, findAgain: () => readonly DocumentSymbol[]) {
    this.file = file;
    this.#index = index;
    this.#findAgain = findAgain;
    Object.defineProperty(this, 'range', RestoredSymbol.#RANGE);
  }
}

/** `findAgain` gives the same symbols by doing the work. It is called when a range is asked for. */
export function fromPlainSymbols(
  symbols: readonly PlainSymbol[],
  file: string,
  findAgain: () => readonly DocumentSymbol[],
): ProjectSymbol[] {
  return symbols.map(
    (symbol, index) => Object.assign(new RestoredSymbol(file, index, findAgain), symbol) as unknown as ProjectSymbol,
  );
}

/** Whether a symbol has its file already. Copying such a one would work out its range. */
export function isRestored(symbol: DocumentSymbol): symbol is ProjectSymbol {
  return symbol instanceof RestoredSymbol;
}
