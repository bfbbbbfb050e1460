const LF = 10;
const CR = 13;
const TAB_WIDTH = 4;
/** Longest first. CR CR LF is what converting to CRLF twice leaves, and parting it would leave a lone CR. */
const ENDINGS = ['\r\r\n', '\r\n', '\n', '\r'];

function isBreak(code: number): boolean {
  return code === LF || code === CR;
}

/** The offset at which the line holding `offset` starts. LF, CRLF and a lone CR each end a line. */
export function lineStart(text: string, offset: number): number {
  let at = offset;
  while (at > 0 && !isBreak(text.charCodeAt(at - 1))) at--;
  return at;
}

/** The offset of the line ending that follows `offset`, or the text's length. */
export function lineEnd(text: string, offset: number): number {
  let at = offset;
  while (at < text.length && !isBreak(text.charCodeAt(at))) at++;
  return at;
}

/** The start of the line after the one holding `offset`, or the text's length. */
export function nextLineStart(text: string, offset: number): number {
  const end = lineEnd(text, offset);
  for (const ending of ENDINGS) if (text.startsWith(ending, end)) return end + ending.length;
  return end;
}

/** The line ending that stops at `offset`, or nothing. */
export function endingBefore(text: string, offset = text.length): string {
  return ENDINGS.find((ending) => text.endsWith(ending, offset)) ?? '';
}

/** Lines as one text, each with this ending. */
export function endLines(lines: readonly string[], ending: string): string {
  return lines.map((line) => line + ending).join('');
}

/** The start of the line before the one that starts at `start`, which must be above 0. */
export function previousLineStart(text: string, start: number): number {
  return lineStart(text, start - (endingBefore(text, start).length || 1));
}

/** The first offset from `offset` on that holds neither a space nor a tab. */
export function skipBlanks(text: string, offset: number): number {
  let at = offset;
  while (text[at] === ' ' || text[at] === '\t') at++;
  return at;
}

/** The start of the run of spaces and tabs that ends at `offset`. */
export function skipBlanksBack(text: string, offset: number): number {
  let at = offset;
  while (text[at - 1] === ' ' || text[at - 1] === '\t') at--;
  return at;
}

/** Whether only blanks are between the start of the line and `offset`. */
export function startsLine(text: string, offset: number): boolean {
  const at = skipBlanksBack(text, offset);
  return at === 0 || isBreak(text.charCodeAt(at - 1));
}

/** Whether only blanks are between `offset` and the end of the line. */
export function endsLine(text: string, offset: number): boolean {
  const at = skipBlanks(text, offset);
  return at >= text.length || isBreak(text.charCodeAt(at));
}

/** The blanks that the line holding `offset` starts with. */
export function indentAt(text: string, offset: number): string {
  const start = lineStart(text, offset);
  return text.slice(start, skipBlanks(text, start));
}

/** The column at which an editor shows `offset`, from 0, with tab stops every four. */
export function visualColumn(text: string, offset: number): number {
  let column = 0;
  for (let at = lineStart(text, offset); at < offset; at++) {
    column += text[at] === '\t' ? TAB_WIDTH - (column % TAB_WIDTH) : 1;
  }
  return column;
}

/** A place in a text. Both count from 1, and columns count UTF-16 code units. */
export interface Position {
  line: number;
  column: number;
}

/** Converts between offsets and lines. */
export class LineTable {
  readonly #starts = [0];

  constructor(text: string) {
    const ending = /\r\n?|\n/g;
    while (ending.test(text)) this.#starts.push(ending.lastIndex);
  }

  /** The line and column of an offset. */
  position(offset: number): Position {
    let low = 0;
    let high = this.#starts.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((this.#starts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: offset - (this.#starts[low] ?? 0) + 1 };
  }

  /** The offset of a line and column. */
  offset({ line, column }: Position): number {
    return (this.#starts[Math.min(line, this.#starts.length) - 1] ?? 0) + column - 1;
  }
}
