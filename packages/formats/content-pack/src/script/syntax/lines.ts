import { LineTable } from '@fl/core/internal';

const INDENTATION = /[ \t]{0,200}/y;

/** The layout of a script. Only one with a problem needs it, so its lines are found on first use. */
export class Lines {
  readonly #text: string;
  #table: LineTable | undefined;
  #ending: string | undefined;

  constructor(text: string) {
    this.#text = text;
  }

  #position(offset: number): { line: number; column: number } {
    this.#table ??= new LineTable(this.#text);
    return this.#table.position(offset);
  }

  get ending(): string {
    this.#ending ??= /\r\n?|\n/.exec(this.#text)?.[0] ?? '\n';
    return this.#ending;
  }

  numberAt(offset: number): number {
    return this.#position(offset).line;
  }

  areOnOneLine(first: number, second: number): boolean {
    return this.numberAt(first) === this.numberAt(second);
  }

  /** The blanks that start the line of an offset. */
  indentation(offset: number): string {
    INDENTATION.lastIndex = offset - (this.#position(offset).column - 1);
    return INDENTATION.exec(this.#text)?.[0] ?? '';
  }

  /** Whether only blanks come before an offset on its line. */
  isFirst(offset: number): boolean {
    return this.indentation(offset).length === this.#position(offset).column - 1;
  }
}
