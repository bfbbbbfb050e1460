import { show } from '@fl/core/format';
import { groupBy } from '@fl/core/internal';
import type { CollectionPart, EntityGraph, ObjectPart } from '../entity-graph';
import { inVariants, listed, type Report, requireFields, requireUnique } from './fields';

const MASS_TOLERANCE = 1e-6;

/** Variants may swap pieces, so a set has to add up in each of them, not over the whole family. */
function checkMass(graph: EntityGraph, set: CollectionPart, pieces: readonly ObjectPart[], report: Report): void {
  const share = (piece: ObjectPart): number => piece.get('destruction.mass_fraction') ?? Number.NaN;
  const bySum = groupBy(graph.selections, ({ includes }) => {
    const present = pieces.filter(includes);
    const sum = present.reduce((total, piece) => total + share(piece), 0);
    return present.length > 0 && Math.abs(sum - 1) > MASS_TOLERANCE ? Number(sum.toPrecision(9)) : undefined;
  });
  for (const [sum, selections] of bySum) {
    const present = pieces.filter((piece) => selections[0]?.includes(piece));
    const message = `The aetheria.destruction.mass_fraction values in ${set.label} add up to ${sum}${inVariants(graph, selections)}, not 1. The wreck would have the wrong mass.`;
    report.error('aetheria/mass-sum', set.path, message, {
      hint: `Change the fractions so that they add up to 1. They are now ${listed(present.map((piece) => `${share(piece)} (${show(piece.name)})`))}.`,
    });
  }
}

function checkPieceIds(graph: EntityGraph, pieces: readonly ObjectPart[], report: Report): void {
  for (const sameId of groupBy(pieces, (piece) => piece.get('destruction.piece_id')).values()) {
    const together = graph.selections.map(({ includes }) => sameId.filter(includes)).find(({ length }) => length > 1);
    requireUnique(report, 'aetheria/destruction-fields', together ?? [], 'destruction.piece_id');
  }
}

export function checkDestruction(graph: EntityGraph, report: Report): void {
  for (const object of graph.objects) {
    const role = object.get('role');
    const set = graph.setOf(object);
    if (role === 'destruction-piece') {
      requireFields(report, 'aetheria/destruction-fields', object, [
        'destruction.piece_id',
        'destruction.body_id',
        'destruction.mass_fraction',
      ]);
    }
    if (role === undefined || (role === 'destruction-piece') === (set !== undefined)) continue;
    const message = set
      ? `${object.title} is in the destruction set ${show(set.name)}, but its aetheria.role is ${show(role)}, not "destruction-piece".`
      : `${object.title} has the aetheria.role "destruction-piece", but is in no destruction set.`;
    report.error('aetheria/destruction-fields', object.at('role'), message, {
      hint: set ? 'Change its role, or move it out of the set.' : 'Move it into a destruction set, or change its role.',
    });
  }

  const sets = graph.collections.filter((collection) => collection.get('role') === 'destruction-set');
  const members = groupBy(graph.objects, (object) => graph.setOf(object));
  requireUnique(report, 'aetheria/destruction-fields', sets, 'destruction.set_id');
  for (const set of sets) {
    const pieces = members.get(set) ?? [];
    requireFields(report, 'aetheria/destruction-fields', set, ['destruction.set_id']);
    checkPieceIds(graph, pieces, report);
    checkMass(graph, set, pieces, report);
    if (pieces.length > 0) continue;
    report.error(
      'aetheria/mass-sum',
      set.path,
      `${set.title} is a destruction set without pieces, so its mass is 0, not 1.`,
      {
        hint: 'Add pieces to the set, or delete it.',
      },
    );
  }
}
