import { byId, h, icon, togglePressed } from '../dom';
import { pathPrefixes } from '../paths';
import type { Overview, Tally } from '../protocol';
import { inWords, SEVERITIES, sum } from '../tally';
import { buildTree, listRows, type Row, rollUp, type TreeNode } from './tree-model';

const ROW_HEIGHT = 26;
const SPARE_ROWS = 12;
/** With no more files than this, every folder starts open. */
const FEW_FILES = 24;

function setMembership(paths: Set<string>, path: string, isMember: boolean): void {
  if (isMember) paths.add(path);
  else paths.delete(path);
}

/** The list of files. Only the rows in sight are on the page, so its size costs nothing. */
export class FileTreeView {
  readonly #list = byId('tree');
  readonly #canvas = byId('tree-rows');
  readonly #filter = byId<HTMLInputElement>('filter');
  readonly #onlyProblems = byId('only-problems');
  readonly #open: (path: string, takeFocus: boolean) => void;
  #overview: Overview | undefined;
  #top: TreeNode[] = [];
  #totals = new Map<string, Tally>();
  #changed = new Set<string>();
  #rows: Row[] = [];
  #openFolders = new Set<string>();
  /** A filter opens every folder, but for those that the user has closed since. */
  #closedInFilter = new Set<string>();
  #selected: string | undefined;
  #cursor: string | undefined;

  constructor(open: (path: string, takeFocus: boolean) => void) {
    this.#open = open;
    const refilter = (): void => {
      this.#closedInFilter.clear();
      this.#list.scrollTop = 0;
      this.#relist();
    };
    this.#filter.oninput = refilter;
    this.#filter.onkeydown = (event) => {
      const first = this.#rows.find(({ node }) => node.children.length === 0);
      if (!first || (event.key !== 'Enter' && event.key !== 'ArrowDown')) return;
      event.preventDefault();
      this.#moveTo(first);
      if (event.key === 'Enter') this.#activate(first, true);
      else this.#list.focus();
    };
    this.#onlyProblems.onclick = () => {
      togglePressed(this.#onlyProblems);
      refilter();
    };
    this.#list.onscroll = () => this.#draw();
    this.#list.onkeydown = (event) => this.#onKey(event);
    new ResizeObserver(() => this.#draw()).observe(this.#list);
  }

  get #isFiltered(): boolean {
    return this.#filter.value.trim() !== '' || this.#onlyProblems.ariaPressed === 'true';
  }

  /** Starts over, for something newly opened. */
  reset(overview: Overview): void {
    this.#filter.value = '';
    this.#onlyProblems.ariaPressed = 'false';
    this.#openFolders = new Set(overview.paths.length <= FEW_FILES ? overview.paths.flatMap(pathPrefixes) : []);
    this.#overview = undefined;
    this.#selected = undefined;
    this.#cursor = undefined;
    this.#top = [];
    this.#list.scrollTop = 0;
    this.update(overview);
  }

  update(overview: Overview): void {
    const before = this.#overview?.paths ?? [];
    const isSame = overview.paths.length === before.length && overview.paths.every((path, at) => path === before[at]);
    if (!isSame) this.#top = buildTree(overview.paths);
    this.#overview = overview;
    this.#totals = rollUp(overview.tallies);
    this.#changed = new Set([...overview.changed].flatMap(pathPrefixes));
    // A file that is new had no row when it was selected.
    if (!isSame && this.#selected) this.select(this.#selected);
    else this.#relist();
  }

  select(path: string): void {
    this.#selected = path;
    for (const folder of pathPrefixes(path)) this.#openFolders.add(folder);
    this.#relist();
    const index = this.#rows.findIndex(({ node }) => node.path === path);
    const { scrollTop, clientHeight } = this.#list;
    const top = index * ROW_HEIGHT;
    if (index >= 0 && (top + ROW_HEIGHT < scrollTop || top > scrollTop + clientHeight))
      this.#list.scrollTop = top - clientHeight / 2;
    this.#moveTo(this.#rows[index]);
  }

  #relist(): void {
    const words = this.#filter.value.toLowerCase().replaceAll('\\', '/').split(/\s+/);
    const matches = (path: string): boolean =>
      words.every((word) => path.toLowerCase().includes(word)) &&
      (this.#onlyProblems.ariaPressed !== 'true' || this.#totals.has(path));
    const wanted = this.#isFiltered ? new Set(this.#overview?.paths.filter(matches).flatMap(pathPrefixes)) : undefined;
    this.#rows = listRows(
      this.#top,
      (path) => wanted?.has(path) ?? true,
      (path) => (wanted ? !this.#closedInFilter.has(path) : this.#openFolders.has(path)),
    );
    byId('tree-empty').hidden = this.#rows.length > 0;
    this.#canvas.style.height = `${this.#rows.length * ROW_HEIGHT}px`;
    this.#draw();
  }

  #cursorIndex(): number {
    return Math.max(
      0,
      this.#rows.findIndex(({ node }) => node.path === this.#cursor),
    );
  }

  #draw(): void {
    const { scrollTop, clientHeight } = this.#list;
    const first = Math.max(0, Math.floor(scrollTop / ROW_HEIGHT) - SPARE_ROWS);
    const inSight = Array.from({ length: clientHeight / ROW_HEIGHT + 2 * SPARE_ROWS }, (_, step) => first + step);
    const cursor = this.#cursorIndex();
    const elements = [...new Set([...inSight, cursor])].flatMap((index) => {
      const row = this.#rows[index];
      return row ? this.#rowElement(row, index, index === cursor) : [];
    });
    this.#canvas.replaceChildren(...elements);
    this.#list.setAttribute('aria-activedescendant', `row-${cursor}`);
  }

  #rowElement(row: Row, index: number, hasCursor: boolean): HTMLElement {
    const { name, path, children } = row.node;
    const isFolder = children.length > 0;
    const tally = this.#totals.get(path);
    const worst = tally && SEVERITIES.find((severity) => tally[severity] > 0);
    const isUnknown = this.#overview?.unrecognised.has(path) ?? false;
    const notes = [tally && inWords(tally), this.#changed.has(path) && 'changed', isUnknown && 'not checked'];
    const element = h(
      'div',
      {
        id: `row-${index}`,
        className: `row${hasCursor ? ' cursor' : ''}${isUnknown ? ' unknown' : ''}`,
        role: 'treeitem',
        title: [path, ...notes].filter(Boolean).join(', '),
        ariaLabel: [name, ...notes].filter(Boolean).join(', '),
        ariaLevel: String(row.depth + 1),
        ariaPosInSet: String(row.position),
        ariaSetSize: String(row.siblings),
        ariaSelected: String(path === this.#selected),
        ariaExpanded: isFolder ? String(row.isOpen) : null,
        onclick: () => this.#activate(row, false),
      },
      icon(isFolder ? 'chevron' : 'file'),
      h('span', { className: 'name' }, name),
      this.#changed.has(path) && h('span', { className: 'dot' }),
      tally && worst && h('span', { className: `badge ${worst}` }, sum(tally).toLocaleString('en')),
    );
    element.dataset.path = path;
    element.style.cssText = `top: ${index * ROW_HEIGHT}px; height: ${ROW_HEIGHT}px; --depth: ${row.depth}`;
    return element;
  }

  #activate({ node: { path, children }, isOpen }: Row, takeFocus: boolean): void {
    this.#cursor = path;
    if (children.length === 0) {
      this.#open(path, takeFocus);
      return;
    }
    if (this.#isFiltered) setMembership(this.#closedInFilter, path, isOpen);
    else setMembership(this.#openFolders, path, !isOpen);
    this.#relist();
  }

  #moveTo(row: Row | undefined): void {
    if (!row) return;
    this.#cursor = row.node.path;
    this.#draw();
    this.#canvas.querySelector('.cursor')?.scrollIntoView({ block: 'nearest' });
  }

  #onKey(event: KeyboardEvent): void {
    const index = this.#cursorIndex();
    const row = this.#rows[index];
    if (!row) return;
    const page = Math.floor(this.#list.clientHeight / ROW_HEIGHT);
    const step = (by: number) => this.#moveTo(this.#rows[Math.max(0, Math.min(this.#rows.length - 1, index + by))]);
    const actions: Record<string, () => unknown> = {
      ArrowDown: () => step(1),
      ArrowUp: () => step(-1),
      PageDown: () => step(page),
      PageUp: () => step(-page),
      Home: () => step(-index),
      End: () => step(this.#rows.length),
      ArrowRight: () => (row.isOpen ? step(1) : row.node.children.length > 0 && this.#activate(row, false)),
      ArrowLeft: () => (row.isOpen ? this.#activate(row, false) : this.#moveTo(row.parent)),
      Enter: () => this.#activate(row, true),
      ' ': () => this.#activate(row, false),
    };
    const action = actions[event.key];
    if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    action();
  }
}
