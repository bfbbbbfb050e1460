import { foldCase, nearest, type Reporter, type Subject, type SymbolPlan, show } from '@fl/core/format';
import type { Code } from '../codes';
import { foldPath } from '../layout';
import { describeDangling, linkOf } from '../links';
import type { TechFile } from './schema';
import { symbols } from './symbols';

/** Each suggestion searches every tech. */
const MOST_SUGGESTIONS = 50;

/** A tech file defines all the techs and groups that it uses, so these links are checked even in a file by itself. */
export function checkOwnLinks(subject: Subject<TechFile>, report: Reporter<Code, TechFile>): void {
  const all = symbols(subject).filter(({ kind }) => kind === 'tech' || kind === 'group');
  const keyOf = ({ kind, name }: SymbolPlan): string => `${kind} ${foldCase(name)}`;
  const definitions = new Map<string, SymbolPlan>();
  for (const symbol of all.filter(({ role }) => role === 'definition')) {
    const first = definitions.get(keyOf(symbol));
    if (!first) definitions.set(keyOf(symbol), symbol);
    else if (symbol.kind === 'tech') {
      report.error(
        'sots/duplicate-tech',
        symbol.path,
        `The tech ${show(symbol.name)} is defined twice, so other files can refer to only one of them.`,
        {
          hint: 'Rename one, or merge the two.',
          related: [{ where: first.path, message: 'First defined here.' }],
        },
      );
    }
  }

  const isSpare = /(^|\/)techtree\/(?!mastertechlist\.tech$)[^/]+$/.test(foldPath(subject.document.path));
  let searches = 0;
  for (const symbol of all.filter((other) => !definitions.has(keyOf(other)))) {
    const { code, severity, message, hint } = describeDangling(linkOf(symbol) ?? 'techRequires', symbol, subject.value);
    const names = () => [...definitions.values()].flatMap(({ kind, name }) => (kind === symbol.kind ? name : []));
    const suggestion = searches++ < MOST_SUGGESTIONS ? nearest(symbol.name, names()) : undefined;
    report[isSpare ? 'warning' : severity](code, { path: symbol.path, within: symbol.within }, message, {
      hint,
      suggestion,
      unresolved: symbol.name,
    });
  }
}

export function checkEdges({ value }: Subject<TechFile>, report: Reporter<Code, TechFile>): void {
  for (const [index, tech] of value.tech?.entries() ?? []) {
    for (const [rank, edge] of tech?.allows?.entries() ?? []) {
      for (const [at, token] of edge?.unparsed?.entries() ?? []) {
        const message = `${show(token)} is neither a cost nor a chance, so it is ignored.`;
        report.error('sots/unparsed-allows', ['tech', index, 'allows', rank, 'unparsed', at], message, {
          hint: 'Write a cost such as RP:900, or a species and a whole percentage such as Hiver:70. Do not put spaces around the colon.',
        });
      }
    }
  }
}
