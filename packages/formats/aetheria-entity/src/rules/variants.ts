import { show } from '@fl/core/format';
import { type EntityGraph, MOST_VARIANTS, type ObjectPart } from '../entity-graph';
import { inVariants, NO_PACKAGE, type Report, requireFields, requireUnique, setting } from './fields';

/** An object needs its parent and its armature in every package that it is in. */
function checkNeed(graph: EntityGraph, object: ObjectPart, needed: ObjectPart, what: string, report: Report): void {
  const subject = `${object.title} is exported, but its ${what} ${show(needed.name)}`;
  if (!graph.isExported(needed)) {
    report.error('aetheria/payload-present', object.path, `${subject} is not.`, {
      hint: `Move ${show(needed.name)} into a role collection of the entity, or remove the link between the two.`,
    });
    return;
  }
  const broken = graph.selections.filter(({ includes }) => includes(object) && !includes(needed));
  if (broken.length === 0) return;
  report.error('aetheria/variant-membership', object.path, `${subject} is left out${inVariants(graph, broken)}.`, {
    hint: 'Link both into the same variant collections.',
  });
}

export function checkVariants(graph: EntityGraph, report: Report): void {
  const surplus = graph.variants[MOST_VARIANTS];
  if (surplus) {
    const message = `${surplus.title} is one of ${graph.variants.length} variants, but the limit for a hull family is ${MOST_VARIANTS}.`;
    report.error('aetheria/unsupported', surplus.path, message, { hint: 'Split the family over several files.' });
  }
  const assetId = graph.root?.get('asset_id');
  requireUnique(report, 'aetheria/variant-fields', graph.variants, 'variant.variant_id');
  for (const variant of graph.variants) {
    requireFields(report, 'aetheria/variant-fields', variant, [
      'variant.variant_id',
      'variant.hull_id',
      'variant.display_name',
    ]);
    const hullId = variant.get('variant.hull_id');
    if (assetId === undefined || hullId === undefined || hullId === assetId) continue;
    const message = `aetheria.variant.hull_id of ${variant.label} is ${show(hullId)}, but it must match the root's asset_id, ${show(assetId)}. ${NO_PACKAGE}`;
    report.error('aetheria/variant-hull-id', variant.at('variant.hull_id'), message, {
      hint: `Set it to ${show(assetId)}.`,
      fix: setting(variant, 'variant.hull_id', assetId, false),
    });
  }

  for (const object of graph.links.keys()) {
    const variant = graph.variantsOf(object).find((collection) => graph.isExportedCollection(collection));
    if (!variant || graph.isExported(object)) continue;
    const reason = graph.roleCollectionsOf(object).length === 0 ? 'is in no role collection' : 'is never exported';
    report.error(
      'aetheria/variant-membership',
      object.path,
      `${object.title} is selected by ${variant.label}, but ${reason}.`,
      {
        hint: 'Link the object into both an exported role collection and the variant. A variant can select only exported objects.',
      },
    );
  }
  for (const object of graph.objects) {
    const parent = graph.object(object.data.parent);
    const armature = graph.skinOf(object);
    if (parent) checkNeed(graph, object, parent, 'parent', report);
    if (armature && armature !== parent) checkNeed(graph, object, armature, 'armature', report);
  }
}
