// CodeMirror has one kind of line break, one unit long. This remembers which kind each really is.
import {
  EditorState,
  type Extension,
  StateEffect,
  StateField,
  type Text,
  type Transaction,
  type TransactionSpec,
} from '@codemirror/state';

/** A letter for each line break in turn: `n` for LF, `r` for CR, `w` for CRLF. */
type Endings = string;

const BREAK = /\r\n?|\n/g;
const KINDS: Record<string, { text: string; name: string }> = {
  w: { text: '\r\n', name: 'CRLF' },
  n: { text: '\n', name: 'LF' },
  r: { text: '\r', name: 'CR' },
};

const LETTERS: Record<string, string> = { '\r\n': 'w', '\n': 'n', '\r': 'r' };

function endingsOf(text: string): Endings {
  return (text.match(BREAK) ?? []).map((found) => LETTERS[found]).join('');
}

interface Breaks {
  kinds: Endings;
  /** The kind for a text that has no break left to go by. */
  fallback: string;
  /** The last lines that were cut. The clipboard does not keep their endings. */
  cut?: { text: Text; kinds: Endings } | undefined;
}

/** New breaks take the kinds that they were cut with, or of those that they replace, or of the line that they split. */
function afterChanges(before: Breaks, transaction: Transaction): Breaks {
  const { doc } = transaction.startState;
  const { kinds } = before;
  const fallback = kinds.at(-1) ?? before.fallback;
  let { cut } = before;
  let after = '';
  let copied = 0;
  transaction.changes.iterChanges((from, to, _from, _to, inserted) => {
    const first = doc.lineAt(from).number - 1;
    const last = doc.lineAt(to).number - 1;
    const count = inserted.lines - 1;
    if (first === last && count === 0) return;
    const replaced = kinds.slice(first, last);
    const given = before.cut?.text.eq(inserted) ? before.cut.kinds : replaced;
    after += kinds.slice(copied, first) + given.padEnd(count, kinds[last] ?? fallback).slice(0, count);
    copied = last;
    if (transaction.isUserEvent('delete.cut')) cut = { text: doc.slice(from, to), kinds: replaced };
  });
  return { kinds: after + kinds.slice(copied), fallback, cut };
}

const setEndings = StateEffect.define<Endings>();

const breaks = StateField.define<Breaks>({
  create: () => ({ kinds: '', fallback: 'n' }),
  update(before, transaction) {
    const kinds = transaction.effects.findLast((effect) => effect.is(setEndings))?.value;
    if (kinds === undefined) return afterChanges(before, transaction);
    return { ...before, kinds, fallback: before.kinds.at(-1) ?? before.fallback };
  },
});

/** An editor state that knows the ending of each of the text's lines. */
export function stateFor(text: string, extensions: Extension): EditorState {
  const known = breaks.init(() => ({ kinds: endingsOf(text), fallback: 'n' }));
  return EditorState.create({ doc: text, extensions: [known, extensions] });
}

/** The text with the file's own line endings. */
export function fileText(state: EditorState): string {
  const { kinds } = state.field(breaks);
  let index = 0;
  return state.doc.toString().replace(/\n/g, () => KINDS[kinds.charAt(index++)]?.text ?? '\n');
}

/** Turns offsets in `fileText` into the editor's. */
export function offsetMapper(state: EditorState): (offset: number) => number {
  const { kinds } = state.field(breaks);
  const pairs: number[] = [];
  let start = 0;
  let index = 0;
  for (const line of state.doc.iterLines()) {
    start += line.length + 1;
    if (kinds[index++] === 'w') pairs.push(start++);
  }
  return (offset) => {
    let low = 0;
    let high = pairs.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((pairs[middle] ?? 0) <= offset) low = middle + 1;
      else high = middle;
    }
    return Math.min(offset - low, state.doc.length);
  };
}

/** How many units two texts share at their start, and how many more at their end. */
export function sharedEnds(one: string, other: string): [head: number, tail: number] {
  const shorter = Math.min(one.length, other.length);
  let head = 0;
  let tail = 0;
  while (head < shorter && one[head] === other[head]) head++;
  while (head + tail < shorter && one.at(-1 - tail) === other.at(-1 - tail)) tail++;
  return [head, tail];
}

/** The one small change that makes `fileText` this text. */
export function changeTo(state: EditorState, text: string): TransactionSpec & { changes: { from: number } } {
  const old = state.doc.toString();
  const wanted = text.replace(BREAK, '\n');
  const [head, tail] = sharedEnds(old, wanted);
  const changes = { from: head, to: old.length - tail, insert: wanted.slice(head, wanted.length - tail) };
  return { changes, effects: setEndings.of(endingsOf(text)) };
}

/** `LF`, or `CRLF + LF` for a file that has both; empty for a single line. */
export function describeEndings(state: EditorState): string {
  const present = Object.entries(KINDS).filter(([letter]) => state.field(breaks).kinds.includes(letter));
  return present.map(([, { name }]) => name).join(' + ');
}
