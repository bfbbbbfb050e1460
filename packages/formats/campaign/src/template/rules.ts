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
import { FILL_NAMES, SAMPLE_FILLS } from '../engine/fills';
import { checkInstance, type Instance, instantiate } from './instance';
import { headerOf, placeholdersOf } from './placeholders';
import type { Template } from './schema';

type Report = Reporter<Code, Template>;

const MOST_SUGGESTIONS = 50;
const IGNORED_OPTIONS = ['prefer', 'min_distance_km', 'scale', 'size'] as const;

const sampleInstances = new WeakMap<Document<Template>, Instance>();

/** The template filled with harmless values, which is what can be checked without a campaign. */
function sampleInstanceOf(document: Document<Template>): Instance {
  const instance = sampleInstances.get(document) ?? instantiate(document, SAMPLE_FILLS);
  sampleInstances.set(document, instance);
  return instance;
}

/** Checks the header, and returns whether the game can remove it completely. */
function checkHeader({ value, document, has }: Subject<Template>, report: Report): boolean {
  if (!has(['template'])) {
    report.warning(
      'template/no-header',
      [],
      "The template has no header, so it declares no role and no fills. The game's validator warns about this.",
      { hint: 'Start the file with a "template:" line, and put role and fills under it.' },
    );
  } else if (!has(['template', 'role'])) {
    report.warning(
      'template/no-header',
      ['template'],
      "The header has no role. The game's validator warns about this.",
      {
        hint: 'Add a role, such as role: strike.',
      },
    );
  }
  const fills = value.template?.fills;
  for (const [index, item] of fills?.entries() ?? []) {
    for (const [name, options] of Object.entries(item ?? {})) {
      for (const key of IGNORED_OPTIONS.filter((option) => options?.[option] !== undefined)) {
        const where = { path: ['template', 'fills', index, name, key], key: true };
        report.info('template/ignored-option', where, `The game ignores ${key}, so it has no effect on sorties.`, {
          hint: 'No change is needed. To see what it would do, run fl campaign next --fills declared.',
        });
      }
    }
  }
  const node = document.node(['template']);
  const cut = headerOf(document.text);
  if (!node || (node.start >= cut.start && node.end <= cut.end)) return true;
  const where = cut.end > 0 ? { start: cut.end, end: lineEnd(document.text, cut.end) } : ['template'];
  report.error(
    'template/broken-header',
    where,
    'The game cannot remove all of this header, so part of it stays in every sortie.',
    {
      hint: 'Put "template:" at the start of a line, and indent every other line of the header, including comments.',
    },
  );
  return false;
}

/**
 * The offsets of nameless placeholders in comments, which only describe the syntax, as in `# ${...} is filled by the
 * game`.
 */
function namelessInComments(document: Document<Template>): Set<number> {
  const starts = new Set<number>();
  for (const { kind, start, end } of document.pieces()) {
    if (kind !== 'comment') continue;
    for (const { index } of document.text.slice(start, end).matchAll(/\$\{[. ]*\}/g)) starts.add(start + index);
  }
  return starts;
}

function checkPlaceholders({ document }: Subject<Template>, report: Report): void {
  const header = valueAt(document.value, ['template']);
  const fills = valueAt(header, ['fills']) ?? [];
  // The game's validator ignores an item with several names.
  const names = isList(fills) ? fills.map((item) => (isRecord(item) ? Object.keys(item) : [])) : [];
  const declared = new Set(names.filter(({ length }) => length === 1).flat());
  const cut = headerOf(document.text);
  const isHeaderComplete =
    isRecord(header) &&
    isList(fills) &&
    fills.every(isRecord) &&
    !document.unread.some(({ start }) => start >= cut.start && start < cut.end);
  const nameless = namelessInComments(document);
  let suggestions = 0;
  for (const { name, start, end } of placeholdersOf(document.text)) {
    if (nameless.has(start)) continue;
    const [group = ''] = name.split('.');
    const where = { start: start + 2, end: end - 1 };
    const suggestion =
      FILL_NAMES.includes(name) || suggestions++ > MOST_SUGGESTIONS ? undefined : nearest(name, FILL_NAMES);
    if (!FILL_NAMES.includes(name)) {
      const known = FILL_NAMES.filter((other) => other.startsWith(`${group}.`));
      const hint = suggestion ? undefined : `Use one of ${(known.length > 0 ? known : FILL_NAMES).join(', ')}.`;
      report.error(
        'template/no-fill',
        where,
        `The game has no fill named ${show(name)}, so it leaves this placeholder unfilled.`,
        { suggestion, hint },
      );
    } else if (isHeaderComplete && !declared.has(group) && group !== 'theater') {
      declared.add(group);
      report.error(
        'template/no-fill',
        where,
        `The header does not declare ${show(group)}, so the game's validator rejects the template.`,
        {
          hint: `Add ${group} to template.fills as a separate item. Placeholders in comments count too.`,
        },
      );
    }
  }
}

export function check(subject: Subject<Template>, report: Report): void {
  const isRemovable = checkHeader(subject, report);
  checkPlaceholders(subject, report);
  if (isRemovable) checkInstance(sampleInstanceOf(subject.document), report as Reporter<string>);
}

/** The names inside strings, which the schema does not provide. Names that a placeholder moves or fills are skipped. */
export function symbols({ document }: Subject<Template>): SymbolPlan[] {
  const { mission } = sampleInstanceOf(document);
  return (mission.format.symbols?.(mission) ?? []).flatMap(({ range: _, ...symbol }) => {
    const written = valueAt(document.value, symbol.path);
    return symbol.within && typeof written === 'string' && written.slice(...symbol.within) === symbol.name
      ? symbol
      : [];
  });
}
