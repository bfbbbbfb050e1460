import { posix } from 'node:path';
import type { Page } from './contents';

/** A page by its path below `docs/`, or a page followed by those below it, or a folder of generated pages. */
type Entry = string | readonly [parent: string, ...children: string[]] | { label: string; folder: string };

const GROUPS: Readonly<Record<string, readonly Entry[]>> = {
  Start: ['../README.md', 'installing.md', 'tutorial-modders.md', 'windows.md', 'playground.md', 'editors.md'],
  Games: [
    [
      'games/fighters-legacy.md',
      'games/fighters-legacy-flight.md',
      'games/fighters-legacy-campaigns.md',
      'games/fighters-legacy-terrain.md',
      'games/fighters-legacy-textures.md',
      'games/fighters-legacy-scripts.md',
    ],
    ['games/force-engine.md', 'games/dark-forces-scripts.md', 'games/force-engine-3d.md'],
    'games/outlaws.md',
    ['games/sword-of-the-stars.md', 'games/sword-of-the-stars-balance.md', 'games/sword-of-the-stars-tables.md'],
    'games/enigma.md',
    'games/aetheria.md',
  ],
  Jobs: [
    'command.md',
    'diagnostics.md',
    'ci.md',
    'undo.md',
    'tables.md',
    'sheet.md',
    'refactoring.md',
    'merging.md',
    'building.md',
  ],
  'Tool authors': ['tutorial-tool-authors.md', 'library.md', 'plugins.md', 'fuzzing.md', 'testing-parsers.md'],
  Reference: [
    'reference/README.md',
    'reference/commands.md',
    { label: 'Keys of each format', folder: 'reference/fields' },
    { label: 'Diagnostic codes', folder: 'reference/codes' },
    { label: 'Exports of each package', folder: 'reference/api' },
    'reference/deprecated.md',
    'limits.md',
    'performance.md',
  ],
  Contributors: ['contributing.md', 'architecture.md', 'compatibility.md'],
};

export interface SidebarItem {
  label: string;
  /** An item without a page only groups its children. */
  page?: Page;
  children: SidebarItem[];
}

/** Below "Fighters Legacy", the page "Fighters Legacy: textures" is called "Textures". */
function withoutGame(title: string): string {
  return title.replace(/^[^:]+: (.)/, (_, first: string) => first.toUpperCase());
}

function itemFor(entry: Entry, pages: readonly Page[]): SidebarItem {
  if (typeof entry === 'string') {
    const source = posix.join('docs', entry);
    const page = pages.find((candidate) => candidate.source === source);
    if (!page) throw new Error(`The sidebar lists ${source}, which does not exist. Change tools/site/src/sidebar.ts.`);
    return { label: source === 'README.md' ? 'Overview' : page.title, page, children: [] };
  }
  if ('folder' in entry) {
    const children = pages
      .filter(({ source }) => posix.dirname(source) === `docs/${entry.folder}`)
      .map((page) => ({ label: posix.basename(page.source, '.md'), page, children: [] }));
    return { label: entry.label, children };
  }
  const [parent, ...below] = entry;
  const children = below.map((child) => itemFor(child, pages));
  return { ...itemFor(parent, pages), children: children.map((item) => ({ ...item, label: withoutGame(item.label) })) };
}

/** The sidebar's groups, one for each kind of reader. */
export function sidebarOf(pages: readonly Page[]): SidebarItem[] {
  return Object.entries(GROUPS).map(([label, entries]) => ({
    label,
    children: entries.map((entry) => itemFor(entry, pages)),
  }));
}

export function pagesIn(items: readonly SidebarItem[]): Page[] {
  return items.flatMap(({ page, children }) => [...(page ? [page] : []), ...pagesIn(children)]);
}
