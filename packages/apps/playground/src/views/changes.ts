import { byId, fill, firstClick, h, icon, placeholder } from '../dom';
import { sharedEnds } from '../editor/line-endings';
import type { FileChange } from '../protocol';

export interface ChangeActions {
  open(path: string): void;
  revert(path: string): void;
}

interface DiffLine {
  sign: string;
  text: string;
  number: number;
  /** The line that this one replaces, or is replaced by. */
  counterpart?: string | undefined;
}

const KINDS: Record<string, string> = { '+': 'added', '-': 'removed', ' ': 'same' };

function hunksOf(patch: string): DiffLine[][] {
  const hunks: DiffLine[][] = [];
  let oldNumber = 0;
  let newNumber = 0;
  for (const line of patch.split('\n')) {
    const [header, oldStart, newStart] = /^@@ -(\d+)\S* \+(\d+)/.exec(line) ?? [];
    const sign = line.charAt(0);
    if (header) {
      oldNumber = Number(oldStart);
      newNumber = Number(newStart);
      hunks.push([]);
    } else if (hunks.length > 0 && sign in KINDS) {
      const text = line.slice(1).replace(/\r$/, '');
      const number = sign === '-' ? oldNumber : newNumber;
      hunks.at(-1)?.push({ sign, text, number });
      if (sign !== '+') oldNumber++;
      if (sign !== '-') newNumber++;
    }
  }
  for (const lines of hunks) pairUp(lines);
  return hunks;
}

/** Where some lines are replaced by the same number of lines, pairs each old line with its new version. */
function pairUp(lines: DiffLine[]): void {
  const signs = lines.map(({ sign }) => sign).join('');
  for (const { 1: removed = '', 2: added = '', index } of signs.matchAll(/(-+)(\+*)/g)) {
    for (let step = 0; removed.length === added.length && step < added.length; step++) {
      const old = lines[index + step];
      const now = lines[index + removed.length + step];
      if (!old || !now) continue;
      old.counterpart = now.text;
      now.counterpart = old.text;
    }
  }
}

function lineElement({ sign, text, number, counterpart }: DiffLine): HTMLElement {
  const [head, tail] = sharedEnds(text, counterpart ?? text);
  const differing = text.slice(head, text.length - tail);
  return h(
    'div',
    { className: `line ${KINDS[sign]}` },
    h('span', { className: 'number' }, String(number)),
    h('span', { className: 'sign' }, sign),
    h('code', {}, text.slice(0, head), differing && h('mark', {}, differing), text.slice(text.length - tail)),
  );
}

function body({ notes, patch = '' }: FileChange): HTMLElement[] {
  const hunks = hunksOf(patch);
  // A patch that is too long to show is one sentence.
  const sentences = hunks.length === 0 && !patch.startsWith('---') ? [...notes, patch] : notes;
  return [
    ...sentences.filter(Boolean).map((text) => h('p', {}, text)),
    ...hunks.map((lines) => h('div', { className: 'hunk' }, lines.map(lineElement))),
  ];
}

/** Shows what changed in each file. */
export function showChanges(diffs: readonly FileChange[], actions: ChangeActions): void {
  const sections = diffs.map((change) => {
    const { path } = change;
    const revert = { className: 'quiet', ariaLabel: `Revert ${path}`, onclick: firstClick(() => actions.revert(path)) };
    return h(
      'section',
      { className: 'diff' },
      h(
        'header',
        {},
        change.isDeleted
          ? h('s', {}, path)
          : h('button', { className: 'link', onclick: () => actions.open(path) }, path),
        h('button', revert, icon('undo'), 'Revert'),
      ),
      body(change),
    );
  });
  byId('changes-bar').hidden = diffs.length === 0;
  fill(
    byId('diffs'),
    diffs.length > 0 ? sections : placeholder('undo', 'No changes yet', 'Every line that you change is listed here.'),
  );
}
