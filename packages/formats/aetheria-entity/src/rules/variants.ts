import { show } from '@fl/core/format';
import { MOST_VARIANTS, type ObjectPart, type Survey } from '../survey';
import { inVariants, type Report, requireFields, requireUnique, setting } from './fields';

/** An object needs its parent and its armature in every package that it is in. */
function checkNeed(survey: Survey, object: ObjectPart, needed: ObjectPart, what: string, report: Report): void {
  const subject = `${object.title} is exported, but its ${what} ${show(needed.name)}`;
  if (!survey.isExported(needed)) {
    report.error('aetheria/payload-present', object.path, `${subject} is not.`, {
      hint: `Move ${show(needed.name)} into a role collection of the entity, or remove the link between the two.`,
    });
    return;
  }
  const broken = survey.selections.filter(({ includes }) => includes(object) && !includes(needed));
  if (broken.length === 0) return;
  report.error('aetheria/variant-membership', object.path, `${subject} is left out${inVariants(survey, broken)}.`, {
    hint: 'Link both into the same variant collections.',
  });
}

export function checkVariants(survey: Survey, report: Report): void {
  const surplus = survey.variants[MOST_VARIANTS];
  if (surplus) {
    const message = `${surplus.title} is one of ${survey.variants.length} variants, but the limit for a hull family is ${MOST_VARIANTS}.`;
    report.error('aetheria/unsupported', surplus.path, message, { hint: 'Split the family over several files.' });
  }
  const assetId = survey.root?.get('asset_id');
  requireUnique(report, 'aetheria/variant-fields', survey.variants, 'variant.variant_id');
  for (const variant of survey.variants) {
    requireFields(report, 'aetheria/variant-fields', variant, [
      'variant.variant_id',
      'variant.hull_id',
      'variant.display_name',
    ]);
    const hullId = variant.get('variant.hull_id');
    if (assetId === undefined || hullId === undefined || hullId === assetId) continue;
    const message = `aetheria.variant.hull_id of ${variant.label} is ${show(hullId)}, but it must match the root's asset_id, ${show(assetId)}.`;
    report.error('aetheria/variant-hull-id', variant.at('variant.hull_id'), message, {
      hint: `Set it to ${show(assetId)}.`,
      fix: setting(variant, 'variant.hull_id', assetId, false),
    });
  }

  for (const object of survey.links.keys()) {
    const variant = survey.variantsOf(object).find((collection) => survey.isExportedCollection(collection));
    if (!variant || survey.isExported(object)) continue;
    const reason = survey.homesOf(object).length === 0 ? 'is in no role collection' : 'is never exported';
    report.error(
      'aetheria/variant-membership',
      object.path,
      `${object.title} is selected by ${variant.label}, but ${reason}.`,
      {
        hint: 'Link the object into both an exported role collection and the variant. A variant can select only exported objects.',
      },
    );
  }
  for (const object of survey.objects) {
    const [parent, armature] = [survey.object(object.data.parent), survey.skinOf(object)];
    if (parent) checkNeed(survey, object, parent, 'parent', report);
    if (armature && armature !== parent) checkNeed(survey, object, armature, 'armature', report);
  }
}
