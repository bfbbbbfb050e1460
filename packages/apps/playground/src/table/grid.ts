import { fill, h } from '../dom';
import { labelsOf, splitHeading } from './labels';
import type { Cell, CellEdit, Column, Row, Sort } from './protocol';

export interface GridActions {
  /** `undefined` is the column of files. */
  sortBy(column: string | undefined): void;
  open(file: string): void;
  write(edit: CellEdit): void;
  /** Says why something cannot be done. */
  explain(reason: string): void;
}

/** Row -1 holds the headings, and column 0 the files. */
interface Position {
  row: number;
  column: number;
}

const ROW_HEIGHT = 28;
const HEAD_HEIGHT = 40;
const SPARE_ROWS = 8;
const WIDTH = { character: 7.4, padding: 22, least: 64, most: 180 };
/** The files stay in sight, and may take so much of the width. */
const MOST_FILE_SHARE = 0.4;

const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

/** A grid that is worked by keyboard or pointer. Only the rows in sight are in the page. */
export class Grid {
  readonly #actions: GridActions;
  readonly #head = h('div', { className: 'grid-row grid-head', role: 'row', ariaRowIndex: '1' });
  readonly #body = h('div', { role: 'rowgroup' });
  readonly #cells = h('div', { className: 'grid', role: 'grid', ariaLabel: 'Values', tabIndex: 0 });
  // It is placed over the cell and not in it, so that new rows can arrive while the user types.
  readonly #input = h('input', { className: 'grid-input', hidden: true, autocomplete: 'off', spellcheck: false });
  readonly element = h('div', { className: 'grid-scroller', tabIndex: -1 }, this.#cells, this.#input);
  #columns: readonly Column[] = [];
  #rows: readonly Row[] = [];
  #labels: readonly string[] = [];
  #sort: Sort | undefined;
  #naturalWidths: number[] = [];
  #widths: number[] = [];
  #cursor: Position = { row: -1, column: 0 };
  #editing: (Omit<CellEdit, 'text'> & { cell: Cell }) | undefined;

  constructor(actions: GridActions) {
    this.#actions = actions;
    this.#cells.append(this.#head, this.#body);
    this.#cells.onkeydown = (event) => this.#onKey(event);
    this.#cells.onclick = (event) => this.#onClick(event);
    this.#input.onkeydown = (event) => this.#onInputKey(event);
    // Another window's taking the focus does not end the edit.
    this.#input.onblur = () => document.activeElement !== this.#input && this.#finishEditing(true);
    this.element.onscroll = () => this.#draw();
    new ResizeObserver(() => this.#layOut()).observe(this.element);
  }

  /** Unless the rows are `fresh`, they are the same ones with other values, and nothing moves. */
  show(columns: readonly Column[], rows: readonly Row[], sort: Sort | undefined, isFresh: boolean): void {
    this.#columns = columns;
    this.#rows = rows;
    this.#labels = labelsOf(rows);
    this.#sort = sort;
    this.#cursor = this.#within(this.#cursor);
    if (isFresh) {
      this.element.scrollTop = 0;
      this.#cursor.row = -1;
      this.#naturalWidths = this.#measure();
    }
    this.#cells.ariaRowCount = String(rows.length + 1);
    this.#cells.style.height = `${HEAD_HEIGHT + rows.length * ROW_HEIGHT}px`;
    this.#layOut();
  }

  #measure(): number[] {
    const widthOf = (texts: readonly string[]): number => {
      const longest = texts.reduce((most, { length }) => Math.max(most, length), 0);
      return Math.round(clamp(longest * WIDTH.character + WIDTH.padding, WIDTH.least, WIDTH.most));
    };
    const columns = this.#columns.map(({ heading }, at) => [
      `${splitHeading(heading).key} ▲`,
      ...this.#rows.map(({ cells }) => cells[at]?.text ?? ''),
    ]);
    return [this.#labels, ...columns].map(widthOf);
  }

  #layOut(): void {
    const [file = 0, ...rest] = this.#naturalWidths;
    this.#widths = [Math.min(file, Math.round(this.element.clientWidth * MOST_FILE_SHARE)), ...rest];
    this.#cells.style.setProperty('--columns', this.#widths.map((width) => `${width}px`).join(' '));
    this.#cells.style.width = `${this.#leftOf(this.#widths.length)}px`;
    this.#draw();
  }

  #leftOf(column: number): number {
    return this.#widths.slice(0, column).reduce((sum, width) => sum + width, 0);
  }

  #within({ row, column }: Position): Position {
    return { row: clamp(row, -1, this.#rows.length - 1), column: clamp(column, 0, this.#columns.length) };
  }

  #cell(role: string, { row, column }: Position, title: string, ...content: (Node | string)[]): HTMLElement {
    const cell = h('div', { id: `cell-${row}-${column}`, role, title }, content);
    Object.assign(cell.dataset, { row, column });
    cell.classList.toggle('cursor', row === this.#cursor.row && column === this.#cursor.column);
    return cell;
  }

  #heading(column: Column | undefined, at: number): HTMLElement {
    const { block, key } = splitHeading(column?.heading ?? 'file');
    const parts = [h('small', {}, block), h('span', {}, key)];
    const cell = this.#cell('columnheader', { row: -1, column: at }, column?.name ?? '', ...parts);
    cell.ariaLabel = column?.heading ?? 'file';
    cell.classList.toggle(
      'number',
      this.#rows.some(({ cells }) => cells[at - 1]?.isNumber),
    );
    if (this.#sort && this.#sort.column === column?.name)
      cell.ariaSort = this.#sort.isDescending ? 'descending' : 'ascending';
    return cell;
  }

  #line({ file, place, cells }: Row, row: number): HTMLElement {
    const label = h('bdi', {}, this.#labels[row] ?? '');
    const header = this.#cell('rowheader', { row, column: 0 }, `${file} ${place}`.trim(), label);
    const values = cells.map(({ text, isNumber, isChanged, path }, at) => {
      const cell = this.#cell('gridcell', { row, column: at + 1 }, isNumber ? '' : text, text);
      cell.classList.toggle('number', isNumber);
      cell.classList.toggle('changed', isChanged);
      cell.ariaReadOnly = String(!path);
      return cell;
    });
    const line = h('div', { className: 'grid-row', role: 'row', ariaRowIndex: String(row + 2) }, header, values);
    line.style.top = `${HEAD_HEIGHT + row * ROW_HEIGHT}px`;
    return line;
  }

  #draw(): void {
    const { scrollTop, clientHeight } = this.element;
    const first = Math.max(0, Math.floor(scrollTop / ROW_HEIGHT) - SPARE_ROWS);
    const end = Math.ceil((scrollTop + clientHeight) / ROW_HEIGHT) + SPARE_ROWS;
    const headings = [undefined, ...this.#columns].map((column, at) => this.#heading(column, at));
    const lines = this.#rows.slice(first, end).map((row, offset) => this.#line(row, first + offset));
    fill(this.#head, headings);
    fill(this.#body, lines);
    this.#cells.setAttribute('aria-activedescendant', `cell-${this.#cursor.row}-${this.#cursor.column}`);
  }

  #moveTo(position: Position): void {
    this.#cursor = this.#within(position);
    const { row, column } = this.#cursor;
    const { element } = this;
    if (row >= 0) {
      const top = row * ROW_HEIGHT;
      element.scrollTop = clamp(element.scrollTop, top + HEAD_HEIGHT + ROW_HEIGHT - element.clientHeight, top);
    }
    const least = this.#leftOf(column + 1) - element.clientWidth;
    element.scrollLeft = clamp(element.scrollLeft, least, this.#leftOf(column) - this.#leftOf(1));
    this.#draw();
  }

  #targetOf({ key, ctrlKey, metaKey }: KeyboardEvent): Position | undefined {
    const { row, column } = this.#cursor;
    const page = Math.max(1, Math.floor((this.element.clientHeight - HEAD_HEIGHT) / ROW_HEIGHT));
    const isFar = ctrlKey || metaKey;
    const targets: Record<string, Position> = {
      ArrowUp: { row: row - 1, column },
      ArrowDown: { row: row + 1, column },
      ArrowLeft: { row, column: column - 1 },
      ArrowRight: { row, column: column + 1 },
      PageUp: { row: row - page, column },
      PageDown: { row: row + page, column },
      Home: isFar ? { row: 0, column } : { row, column: 0 },
      End: isFar ? { row: this.#rows.length, column } : { row, column: this.#columns.length },
    };
    return targets[key];
  }

  #onKey(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, altKey } = event;
    const target = altKey ? undefined : this.#targetOf(event);
    const isOnValue = this.#cursor.row >= 0 && this.#cursor.column > 0;
    const isCharacter = [...key].length === 1 && (!(ctrlKey || metaKey) || event.getModifierState('AltGraph'));
    if (target) this.#moveTo(target);
    else if (key === 'Enter' || key === 'F2' || key === ' ') this.#activate();
    else if (isOnValue && isCharacter) this.#startEditing(key);
    else if (isOnValue && (key === 'Delete' || key === 'Backspace')) this.#startEditing('');
    else return;
    event.preventDefault();
  }

  /** A second click on a cell does what Enter does. */
  #onClick({ target }: MouseEvent): void {
    const { dataset } = (target as Element).closest<HTMLElement>('[data-row]') ?? {};
    if (!dataset) return;
    const position = { row: Number(dataset.row), column: Number(dataset.column) };
    const isAgain = position.row === this.#cursor.row && position.column === this.#cursor.column;
    this.#moveTo(position);
    if (isAgain || position.row < 0) this.#activate();
  }

  #activate(): void {
    const row = this.#rows[this.#cursor.row];
    const column = this.#columns[this.#cursor.column - 1];
    if (!row) this.#actions.sortBy(column?.name);
    else if (!column) this.#actions.open(row.file);
    else this.#startEditing();
  }

  #startEditing(typed?: string): void {
    this.#moveTo(this.#cursor);
    const { row, column } = this.#cursor;
    const { file = '', cells = [] } = this.#rows[row] ?? {};
    const cell = cells[column - 1];
    const heading = this.#columns[column - 1]?.heading;
    if (!cell?.path) {
      this.#actions.explain(`In this row, ${heading} is not a single value in the file, so it cannot be edited.`);
      return;
    }
    this.#editing = { file, path: cell.path, was: cell.text, cell };
    Object.assign(this.#input, { hidden: false, value: typed ?? cell.text, ariaLabel: `${heading} of ${file}` });
    const top = HEAD_HEIGHT + row * ROW_HEIGHT;
    this.#input.style.cssText = `top: ${top}px; left: ${this.#leftOf(column)}px; width: ${this.#widths[column]}px`;
    this.#input.focus({ preventScroll: true });
    if (typed === undefined) this.#input.select();
  }

  #finishEditing(isKept: boolean): void {
    if (!this.#editing) return;
    const { cell, ...edit } = this.#editing;
    this.#editing = undefined;
    if (document.activeElement === this.#input) this.#cells.focus({ preventScroll: true });
    this.#input.hidden = true;
    const text = this.#input.value.trim();
    if (!isKept || text === edit.was.trim()) return;
    // It shows what was typed until the worker answers.
    cell.text = text;
    this.#actions.write({ ...edit, text });
  }

  #onInputKey(event: KeyboardEvent): void {
    const { key, shiftKey, ctrlKey, metaKey, isComposing } = event;
    const { row, column } = this.#cursor;
    const step = shiftKey ? -1 : 1;
    const targets: Record<string, Position> = {
      Enter: { row: Math.max(0, row + step), column },
      Tab: { row, column: column + step },
      ArrowUp: { row: row - 1, column },
      ArrowDown: { row: row + 1, column },
      Escape: { row, column },
    };
    // The page's download follows, and must hold this edit.
    if ((ctrlKey || metaKey) && key === 's') this.#finishEditing(true);
    const target = targets[key];
    if (!target || isComposing) return;
    event.preventDefault();
    this.#finishEditing(key !== 'Escape');
    this.#moveTo(target);
  }
}
