import { type Document, valueAt } from '@fl/core';
import {
  isList,
  isRecord,
  lineEnd,
  nearest,
  type Reporter,
  type Subject,
  type SymbolPlan,
  show,
} from '@fl/core/format';
import type { Code } from '../codes';
import { FILL_NAMES, STAND_INS } from '../engine/fills';
import { headerOf, holesOf } from './holes';
import { checkInstance, type Instance, instantiate } from './instance';
import type { Template } from './schema';

type Report = Reporter<Code, Template>;

const MOST_SUGGESTIONS = 50;
const IGNORED_OPTIONS = ['prefer', 'min_distance_km', 'scale', 'size'] as const;

const standIns = new WeakMap<Document<Template>, Instance>();

/** The template filled with harmless values, which is what can be checked without a campaign. */
function standInOf(document: Document<Template>): Instance {
  const instance = standIns.get(document) ?? instantiate(document, STAND_INS);
  standIns.set(document, instance);
  return instance;
}

/** Says whether the game can cut the header out cleanly. */
function checkHeader({ value, document, has }: Subject<Template>, report: Report): boolean {
  if (!has(['template'])) {
    report.warning(
      'template/no-header',
      [],
      'The template has no header, so it declares neither its role nor its fills.',
      { hint: 'Start it with "template:", and role and fills under that.' },
    );
  } else if (!has(['template', 'role'])) {
    report.warning('template/no-header', ['template'], 'The header has no role.', {
      hint: 'Add one, such as role: strike.',
    });
  }
  const fills = value.template?.fills;
  for (const [index, item] of fills?.entries() ?? []) {
    for (const [name, options] of Object.entries(item ?? {})) {
      for (const key of IGNORED_OPTIONS.filter((option) => options?.[option] !== undefined)) {
        const where = { path: ['template', 'fills', index, name, key], key: true };
        report.info('template/ignored-option', where, `The game ignores ${key}.`, {
          hint: 'fl campaign next --fills declared shows what it would do.',
        });
      }
    }
  }
  const [node, cut] = [document.node(['template']), headerOf(document.text)];
  if (!node || (node.start >= cut.start && node.end <= cut.end)) return true;
  const where = cut.end > 0 ? { start: cut.end, end: lineEnd(document.text, cut.end) } : ['template'];
  report.error(
    'template/broken-header',
    where,
    'The game cannot cut this header out whole, so some of it stays in every sortie.',
    {
      hint: 'Start a line with "template:", and indent every other line of the header, comments too.',
    },
  );
  return false;
}

/** Where the nameless holes of comments start, which speak of holes in general, as in `# ${...} is filled by the game`. */
function remarksOnHoles(document: Document<Template>): Set<number> {
  const starts = new Set<number>();
  for (const { kind, start, end } of document.pieces()) {
    if (kind !== 'comment') continue;
    for (const { index } of document.text.slice(start, end).matchAll(/\$\{[. ]*\}/g)) starts.add(start + index);
  }
  return starts;
}

function checkHoles({ document }: Subject<Template>, report: Report): void {
  const header = valueAt(document.value, ['template']);
  const fills = valueAt(header, ['fills']) ?? [];
  // The game's validator passes over an item with several names.
  const names = isList(fills) ? fills.map((item) => (isRecord(item) ? Object.keys(item) : [])) : [];
  const declared = new Set(names.filter(({ length }) => length === 1).flat());
  const cut = headerOf(document.text);
  const isHeaderWhole =
    isRecord(header) &&
    isList(fills) &&
    fills.every(isRecord) &&
    !document.unread.some(({ start }) => start >= cut.start && start < cut.end);
  const remarks = remarksOnHoles(document);
  let suggestions = 0;
  for (const { name, start, end } of holesOf(document.text)) {
    if (remarks.has(start)) continue;
    const [group = ''] = name.split('.');
    const where = { start: start + 2, end: end - 1 };
    const suggestion =
      FILL_NAMES.includes(name) || suggestions++ > MOST_SUGGESTIONS ? undefined : nearest(name, FILL_NAMES);
    if (!FILL_NAMES.includes(name)) {
      const known = FILL_NAMES.filter((other) => other.startsWith(`${group}.`));
      const hint = suggestion ? undefined : `The game fills ${(known.length > 0 ? known : FILL_NAMES).join(', ')}.`;
      report.error(
        'template/no-fill',
        where,
        `The game has no fill called ${show(name)}, and leaves the hole as it is.`,
        { suggestion, hint },
      );
    } else if (isHeaderWhole && !declared.has(group) && group !== 'theater') {
      declared.add(group);
      report.error('template/no-fill', where, `The header does not declare ${show(group)}.`, {
        hint: `Add ${group} to template.fills, as an item of its own. Holes count in comments too.`,
      });
    }
  }
}

export function check(subject: Subject<Template>, report: Report): void {
  const isCuttable = checkHeader(subject, report);
  checkHoles(subject, report);
  if (isCuttable) checkInstance(standInOf(subject.document), report as Reporter<string>);
}

/** The names inside strings, which the schema does not give. A name that a hole shifts or fills is not one. */
export function symbols({ document }: Subject<Template>): SymbolPlan[] {
  const { mission } = standInOf(document);
  return (mission.format.symbols?.(mission) ?? []).flatMap(({ range: _, ...symbol }) => {
    const written = valueAt(document.value, symbol.path);
    return symbol.within && typeof written === 'string' && written.slice(...symbol.within) === symbol.name
      ? symbol
      : [];
  });
}
