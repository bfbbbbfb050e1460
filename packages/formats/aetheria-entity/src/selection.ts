import { show } from '@fl/core/format';
import { shortenMessage } from '@fl/core/internal';
import type { EntityGraph, ObjectPart, Selection } from './entity-graph';

/** A variant by its id, or the first. Throws a `RangeError` for an id that none has. */
export function select({ selections }: EntityGraph, variant: string | undefined): Selection {
  const idOf = (selection: Selection): string | undefined => selection.variant?.get('variant.variant_id');
  const selection = selections.find((one) => variant === undefined || idOf(one) === variant);
  if (selection) return selection;
  const known = selections.flatMap((one) => idOf(one) ?? []).map(show);
  throw new RangeError(
    `The variant ${show(variant)} does not exist. The entity has ${shortenMessage(known.join(', ')) || 'none'}.`,
  );
}

/** Whether an object is seen on the whole entity from close by: a visual of LOD 0. */
export function isShown(graph: EntityGraph, object: ObjectPart): boolean {
  return object.get('role') === 'visual' && graph.lodSourceOf(object)?.get('lod') === 0;
}
