// CodeMirror has one kind of line break, one unit long. This remembers which kind each really is.
import { invertedEffects } from '@codemirror/commands';
import {
  EditorState,
  type Extension,
  StateEffect,
  StateField,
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

function endingsOf(text: string): Endings {
  return (text.match(BREAK) ?? []).map((found) => (found === '\r\n' ? 'w' : found === '\n' ? 'n' : 'r')).join('');
}

/** New breaks take the kinds of those that they replace, and then the kind of the line that they split. */
function afterChanges(before: Endings, { changes, startState: { doc } }: Transaction): Endings {
  let [after, copied] = ['', 0];
  changes.iterChanges((from, to, _from, _to, inserted) => {
    const [first, last] = [doc.lineAt(from).number - 1, doc.lineAt(to).number - 1];
    const count = inserted.lines - 1;
    if (first === last && count === 0) return;
    const usual = before[last] ?? before.at(-1) ?? 'n';
    after += before.slice(copied, first) + before.slice(first, last).padEnd(count, usual).slice(0, count);
    copied = last;
  });
  return after + before.slice(copied);
}

const setEndings = StateEffect.define<Endings>();

const endings = StateField.define<Endings>({
  create: () => '',
  update: (before, transaction) =>
    transaction.effects.findLast((effect) => effect.is(setEndings))?.value ?? afterChanges(before, transaction),
});

const undoable = invertedEffects.of(({ startState, state }) =>
  startState.field(endings) === state.field(endings) ? [] : [setEndings.of(startState.field(endings))],
);

/** An editor state that knows the ending of each of the text's lines. */
export function stateFor(text: string, extensions: Extension): EditorState {
  return EditorState.create({ doc: text, extensions: [endings.init(() => endingsOf(text)), undoable, extensions] });
}

/** The text as the file holds it. */
export function fileText(state: EditorState): string {
  const kinds = state.field(endings);
  let index = 0;
  return state.doc.toString().replace(/\n/g, () => KINDS[kinds.charAt(index++)]?.text ?? '\n');
}

/** Turns offsets in `fileText` into the editor's. */
export function offsetMapper(state: EditorState): (offset: number) => number {
  const kinds = state.field(endings);
  const pairs: number[] = [];
  let [start, index] = [0, 0];
  for (const line of state.doc.iterLines()) {
    start += line.length + 1;
    if (kinds[index++] === 'w') pairs.push(start++);
  }
  return (offset) => {
    let [low, high] = [0, pairs.length];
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
  let [head, tail] = [0, 0];
  while (head < shorter && one[head] === other[head]) head++;
  while (head + tail < shorter && one.at(-1 - tail) === other.at(-1 - tail)) tail++;
  return [head, tail];
}

/** The one small change that makes `fileText` this text. */
export function changeTo(state: EditorState, text: string): TransactionSpec & { changes: { from: number } } {
  const [old, wanted] = [state.doc.toString(), text.replace(BREAK, '\n')];
  const [head, tail] = sharedEnds(old, wanted);
  const changes = { from: head, to: old.length - tail, insert: wanted.slice(head, wanted.length - tail) };
  return { changes, effects: setEndings.of(endingsOf(text)) };
}

/** `LF`, or `CRLF + LF` for a file that has both; empty for a single line. */
export function describeEndings(state: EditorState): string {
  const present = Object.entries(KINDS).filter(([letter]) => state.field(endings).includes(letter));
  return present.map(([, { name }]) => name).join(' + ');
}
