import type { Subject, SymbolPlan } from '@fl/core/format';
import { type LineReading, stemOf } from '@fl/tfem/internal';
import { externalReferencesOf, referencesOf, symbolAt } from '../references';
import type { LevelScripts } from '../schema';
import { itemsOf } from './items';

/** The sectors, sounds, texts and goals that an INF names. */
export function symbolsOfScripts(subject: Subject<LevelScripts, LineReading>): SymbolPlan[] {
  const items = itemsOf(subject);
  const scope = stemOf(subject.document.path);
  return [
    ...referencesOf(items).map(
      ({ name }): SymbolPlan => ({ role: 'reference', kind: 'sector', scope, ...symbolAt(name) }),
    ),
    ...externalReferencesOf(items).map(
      ({ kind, name, word }): SymbolPlan => ({
        role: 'reference',
        kind,
        ...symbolAt(word),
        name,
        ...(kind === 'goal' && { scope }),
      }),
    ),
  ];
}
