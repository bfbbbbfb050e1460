import { Cancelled } from '../cancelled';
import type { Connection } from '../connection';
import { fill, h, icon } from '../dom';
import type { Host, View } from '../host';
import type { FileView } from '../protocol';
import { counted } from '../tally';
import { forPage } from '../worker/wording';
import { ColumnPicker } from './column-picker';
import { Grid } from './grid';
import { shortTitle } from './labels';
import type { Answer, CellEdit, Kind, Query, Row } from './protocol';
import './table.css';

const keyOf = ({ file, place }: Row): string => `${file}\n${place}`;

/** New rows in the order of the old, so that an edit does not move its row from under the cursor. */
function inOrderOf(old: readonly Row[], rows: readonly Row[]): Row[] {
  const ranks = new Map(old.map((row, rank) => [keyOf(row), rank]));
  const rankOf = (row: Row): number => ranks.get(keyOf(row)) ?? old.length;
  return rows.toSorted((a, b) => rankOf(a) - rankOf(b));
}

function offer(select: HTMLSelectElement, options: readonly { value: string; text: string }[], chosen: string): void {
  fill(
    select,
    options.map((option) => h('option', option)),
  );
  select.value = chosen;
}

/** The files of one kind side by side, to sort and to edit. */
class TableView implements View {
  readonly #host: Host;
  readonly #kind = h('select', { ariaLabel: 'Kind of file' });
  readonly #rows = h('select', { ariaLabel: 'Rows' });
  readonly #filter = h('input', { type: 'search', placeholder: 'Filter', ariaLabel: 'Filter the rows' });
  readonly #pick = h('button', { ariaExpanded: 'false' }, 'Columns');
  readonly #picker = new ColumnPicker((name, isWanted) => this.#toggleColumn(name, isWanted));
  readonly #reason = h('div', { className: 'refusal', role: 'alert' });
  readonly #count = h('span');
  readonly #note = h('span', { className: 'grow' });
  readonly #grid = new Grid({
    sortBy: (column) => this.#sortBy(column),
    open: (file) => this.#host.goTo(file),
    write: (edit) => this.#write(edit),
    explain: (reason) => this.#explain(reason),
  });
  /** What was last chosen for each kind. */
  readonly #queries = new Map<string, Query>();
  #query: Query = { kind: '' };
  #shown: { query: Query; answer: Answer } | undefined;
  #followedPath: string | undefined;
  /** The cell whose refusal is shown. That stays while others are edited, or a quick typist would miss it. */
  #refusedCell: string | undefined;

  constructor(panel: HTMLElement, host: Host) {
    this.#host = host;
    this.#kind.onchange = () => this.#ask(this.#queryFor(this.#kind.value));
    this.#rows.onchange = () => this.#ask({ kind: this.#query.kind, rows: this.#rows.value });
    this.#filter.oninput = () => this.#draw(true);
    this.#pick.onclick = () => (this.#picker.element.hidden ? this.#openPicker() : this.#closePicker());
    this.#picker.element.onkeydown = ({ key }) => {
      if (key !== 'Escape') return;
      this.#closePicker();
      this.#pick.focus();
    };
    panel.append(
      h('div', { className: 'table-tools' }, this.#kind, this.#rows, this.#filter, this.#pick),
      this.#picker.element,
      this.#grid.element,
      this.#reason,
      h('div', { className: 'status' }, this.#count, this.#note),
    );
  }

  async show(worker: Connection, file: FileView): Promise<void> {
    const kinds = await worker.callPart('table', 'kinds');
    const kind = this.#kindFor(file, kinds);
    if (!kind)
      throw new Error('The table shows text files, but none of the open text files is in a format that fl recognises.');
    if (kind.id !== this.#query.kind) this.#query = this.#queryFor(kind.id);
    const options = kinds.map((one) => ({ value: one.id, text: `${shortTitle(one, kinds)} (${one.count})` }));
    offer(this.#kind, options, kind.id);

    const query = this.#query;
    const answer = await worker.callPart('table', 'read', query).catch((error) => {
      if (error instanceof Cancelled) throw error;
      // An edit can take away the last value of a column, or the last row.
      this.#explain(`${forPage(error.message)} The table shows its default columns again.`);
      return worker.callPart('table', 'read', { kind: kind.id });
    });
    // Otherwise the user has chosen again meanwhile, and this is called once more.
    if (query === this.#query) this.#present(answer);
  }

  clear(): void {
    this.#queries.clear();
    this.#query = { kind: '' };
    this.#shown = undefined;
    this.#followedPath = undefined;
    this.#filter.value = '';
    this.#explain();
  }

  #kindFor({ path, formatId }: FileView, kinds: readonly Kind[]): Kind | undefined {
    const isNewlyShown = path !== this.#followedPath;
    this.#followedPath = path;
    const followed = kinds.find(({ id, isComparable }) => isNewlyShown && isComparable && id === formatId);
    return followed ?? kinds.find(({ id }) => id === this.#query.kind) ?? kinds[0];
  }

  #queryFor(kind: string): Query {
    return this.#queries.get(kind) ?? { kind };
  }

  #present(answer: Answer): void {
    const { rowSelector, rowSelectors, columns, notes } = answer;
    const before = this.#shown;
    const isFresh = before?.query !== this.#query || before.answer.columns.length !== columns.length;
    if (before?.query.kind !== this.#query.kind || before.query.rows !== rowSelector) {
      this.#closePicker();
      this.#filter.value = '';
    }
    const query = { ...this.#query, rows: rowSelector, columns: columns.map(({ name }) => name) };
    const rows = isFresh ? answer.rows : inOrderOf(before.answer.rows, answer.rows);
    this.#query = query;
    this.#queries.set(query.kind, query);
    this.#shown = { query, answer: { ...answer, rows } };

    const options = rowSelectors.map((value) => ({ value, text: value.replaceAll('[*]', '') || 'Whole files' }));
    offer(this.#rows, options, rowSelector);
    this.#rows.hidden = options.length < 2;
    this.#note.textContent = notes.join(' ') || 'Type in a cell to edit it. Click a heading to sort.';
    this.#note.title = notes.join(' ');
    this.#draw(isFresh);
  }

  #draw(isFresh: boolean): void {
    if (!this.#shown) return;
    const { query, answer } = this.#shown;
    const words = this.#filter.value.toLowerCase().split(' ').filter(Boolean);
    const rows = answer.rows.filter(({ file, cells }) => {
      const text = [file, ...cells.map((cell) => cell.text)].join('\n').toLowerCase();
      return words.every((word) => text.includes(word));
    });
    const all = counted(answer.rows.length, 'row');
    this.#count.textContent = words.length > 0 ? `${rows.length.toLocaleString('en')} of ${all}` : all;
    this.#grid.show(answer.columns, rows, query.sort, isFresh);
  }

  #ask(query: Query): void {
    this.#explain();
    this.#query = query;
    this.#host.run(async () => {});
  }

  #sortBy(column: string | undefined): void {
    const { sort } = this.#query;
    const isDescending = sort !== undefined && sort.column === column && !sort.isDescending;
    this.#ask({ ...this.#query, sort: { column, isDescending } });
  }

  #openPicker(): void {
    this.#host.run(async (worker) => {
      this.#picker.open(await worker.callPart('table', 'columns', this.#query), this.#query.columns ?? []);
      this.#pick.ariaExpanded = 'true';
    });
  }

  #closePicker(): void {
    this.#picker.element.hidden = true;
    this.#pick.ariaExpanded = 'false';
  }

  /** A column is tried first, so that a bad formula leaves the table as it is. */
  #toggleColumn(name: string, isWanted: boolean): Promise<boolean> {
    return new Promise((resolve) =>
      this.#host.run(async (worker) => {
        const others = this.#query.columns?.filter((column) => column !== name) ?? [];
        const query = { ...this.#query, columns: isWanted ? [...others, name] : others };
        try {
          await worker.callPart('table', 'read', query);
          this.#query = query;
          this.#explain();
        } catch (error) {
          this.#explain(forPage((error as Error).message));
        }
        resolve(this.#query === query);
      }),
    );
  }

  #write(edit: CellEdit): void {
    const cell = JSON.stringify([edit.file, edit.path]);
    if (cell === this.#refusedCell) this.#explain();
    this.#host.change((worker) =>
      worker.callPart('table', 'write', edit).catch((error) => {
        if (error instanceof Cancelled) throw error;
        const what = edit.text === '' ? 'The value was not removed from' : `"${edit.text}" was not written to`;
        this.#explain(`${what} ${edit.file}. ${error.message}`);
        this.#refusedCell = cell;
        return undefined;
      }),
    );
  }

  #explain(reason?: string): void {
    const close = h(
      'button',
      { className: 'quiet', ariaLabel: 'Dismiss', onclick: () => this.#explain() },
      icon('close'),
    );
    this.#refusedCell = undefined;
    fill(this.#reason, reason && [icon('error'), h('span', { className: 'grow' }, reason), close]);
  }
}

export function createView(panel: HTMLElement, host: Host): View {
  return new TableView(panel, host);
}
