import Slugger from 'github-slugger';
import type ts from 'typescript';
import { blocks, bullets, code, codeBlock, escapeComment, link, table } from '../markdown';
import type { Library } from './libraries';
import { byName, type EntryPointApi, type Item, type LibraryApi } from './model';

const UNEXPORTED_HEADING = 'Other types';

/** A page with more items than this gets a list of contents, and so does an entry point. */
const MANY_ITEMS = 8;

function sectionsOf({ entryPoints }: LibraryApi): EntryPointApi[] {
  return entryPoints.filter(({ items, repeated }) => items.length + repeated.length > 0);
}

function titleOf({ library }: LibraryApi): string {
  return `Exports of ${code(`@fl/${library.shortName}`)}`;
}

/** The anchors that GitHub and the site give the headings of a page. Where two are the same, order decides. */
function anchorsOf(api: LibraryApi): Map<Item | string, string> {
  const slugger = new Slugger();
  const anchors = new Map<Item | string, string>();
  const addSection = (heading: string, items: readonly Item[]): void => {
    anchors.set(heading, slugger.slug(heading));
    for (const item of items) anchors.set(item, slugger.slug(item.name));
  };
  slugger.slug(titleOf(api));
  for (const { specifier, items } of sectionsOf(api)) addSection(specifier, items);
  addSection(UNEXPORTED_HEADING, api.unexported);
  return anchors;
}

function exportedItemsOf({ entryPoints }: LibraryApi): Item[] {
  return entryPoints.flatMap(({ items }) => items);
}

/** The address of each exported symbol. Where several packages export it, the one that is listed last counts. */
function addressesOf(all: readonly LibraryApi[]): Map<ts.Symbol, string> {
  const addresses = new Map<ts.Symbol, string>();
  for (const api of all) {
    const anchors = anchorsOf(api);
    const page = `${api.library.shortName}.md`;
    for (const item of exportedItemsOf(api)) addresses.set(item.symbol, `${page}#${anchors.get(item)}`);
  }
  return addresses;
}

function libraryPage(api: LibraryApi, addresses: ReadonlyMap<ts.Symbol, string>, related: string): string {
  const anchors = anchorsOf(api);
  const sections = sectionsOf(api);
  const exported = exportedItemsOf(api);
  const itemsHere = [...exported, ...api.unexported];
  const linksTo = (items: readonly Item[]): string =>
    items.map((item) => link(code(item.name), `#${anchors.get(item)}`)).join(', ');
  const linkToType = (symbol: ts.Symbol): string => {
    const here = itemsHere.find((item) => item.symbol === symbol);
    return link(code(symbol.name), here ? `#${anchors.get(here)}` : (addresses.get(symbol) ?? ''));
  };
  const itemSection = (item: Item): string =>
    blocks(
      `### ${code(item.name)}`,
      escapeComment(item.prose),
      codeBlock('ts', item.code),
      item.mentioned.size > 0 && `Types: ${[...item.mentioned].sort(byName).map(linkToType).join(', ')}.`,
      ...item.examples.map((example) => blocks('Example:', escapeComment(example))),
    );
  const entryPointSection = ({ specifier, items, repeated }: EntryPointApi): string =>
    blocks(
      `## ${code(specifier)}`,
      items.length > MANY_ITEMS && `Exports: ${linksTo(items)}.`,
      repeated.length > 0 && `${items.length > 0 ? 'It also exports' : 'It exports'} ${linksTo(repeated)}.`,
      ...items.map(itemSection),
    );
  const contentsLine = ({ specifier, items }: EntryPointApi): string => {
    const main = items.filter(({ examples }) => examples.length > 0);
    const heading = link(code(specifier), `#${anchors.get(specifier)}`);
    return main.length > 0 ? `${heading}: start with ${linksTo(main)}` : heading;
  };
  const unexportedSection = blocks(
    `## ${UNEXPORTED_HEADING}`,
    'The exports above use these types. Their names are not part of the public API, so do not import them.',
    ...api.unexported.map(itemSection),
  );
  return blocks(
    `# ${titleOf(api)}`,
    escapeComment(api.library.description),
    related,
    exported.length > MANY_ITEMS && blocks('On this page:', bullets(sections.map(contentsLine))),
    ...sections.map(entryPointSection),
    api.unexported.length > 0 && unexportedSection,
  );
}

/** Each library's page, by its short name. `relatedTo` gives a paragraph that links to its other pages. */
export function libraryPages(all: readonly LibraryApi[], relatedTo: (library: Library) => string): Map<string, string> {
  const addresses = addressesOf(all);
  return new Map(all.map((api) => [api.library.shortName, libraryPage(api, addresses, relatedTo(api.library))]));
}

export function deprecatedPage(all: readonly LibraryApi[]): string {
  const rows = all
    .flatMap(({ entryPoints }) => entryPoints)
    .flatMap(({ specifier, deprecated }) =>
      [...deprecated].map(([advice, names]) => [
        code(specifier),
        names.toSorted().map(code).join(', '),
        escapeComment(advice),
      ]),
    );
  return blocks(
    '# Deprecated names',
    'These names keep working in every release. Do not use them in new programs.',
    table(['Imported from', 'Names', 'What to do instead'], rows),
  );
}
