import { show } from '@fl/core/format';
import type { CollectionPart, EntityGraph } from '../entity-graph';
import { checkFields, inVariants, type Report, requireFields } from './fields';

const CONTAINERS: Readonly<Record<string, string>> = { 'destruction-set': 'destruction', variant: 'variant-library' };

function checkNesting(collection: CollectionPart, parent: CollectionPart, report: Report): void {
  const role = collection.get('role');
  const parentRole = parent.get('role');
  if (!role || !parentRole) return;
  const container = CONTAINERS[role];
  if (container && parentRole !== container) {
    const message = `${collection.title} is a ${role}, but it is inside ${parent.label}, whose aetheria.role is not ${show(container)}.`;
    report.warning('aetheria/collection-nesting', collection.at('role'), message, {
      hint: `Move it into a collection with the role ${show(container)}.`,
    });
  } else if (parentRole in CONTAINERS) {
    const message = `${collection.title} is inside the ${parentRole} ${show(parent.name)}, but its objects do not count as part of that ${parentRole}.`;
    report.warning('aetheria/collection-nesting', collection.at('role'), message, {
      hint: `Link the objects directly into ${show(parent.name)}.`,
    });
  }
}

function checkLevels(graph: EntityGraph, root: CollectionPart, report: Report): void {
  const visuals = graph.withRole('visual');
  const unplaced = visuals.filter((object) => !graph.lodSourceOf(object));
  for (const object of unplaced) {
    const [home = root] = graph.roleCollectionsOf(object);
    const message = `${object.title} is a visual, but ${home.label} has no aetheria.lod, so the object has no level of detail.`;
    report.error('aetheria/lod-zero', home.at('lod'), message, {
      hint: 'Set aetheria.lod on that collection or on a parent collection, or move the object into a collection that has it.',
    });
  }
  const isUnsure = unplaced.length > 0 || visuals.some((object) => graph.lodSourceOf(object)?.get('lod') === undefined);
  const finest = graph.objects.filter(
    (object) => (object.get('role') ?? 'visual') === 'visual' && graph.lodSourceOf(object)?.get('lod') === 0,
  );
  const withoutVisual = graph.selections.filter(({ includes }) => !finest.some(includes));
  if (isUnsure || withoutVisual.length === 0) return;
  const message = `${root.title} has no visual at aetheria.lod 0${inVariants(graph, withoutVisual)}, so there is nothing to draw up close.`;
  report.error('aetheria/lod-zero', root.path, message, {
    hint: 'Put a mesh with the role "visual" in a visual collection whose aetheria.lod is 0.',
  });
}

export function checkCollections(graph: EntityGraph, report: Report): void {
  for (const collection of graph.collections) {
    checkFields(report, 'aetheria/lod-zero', collection, ['lod']);
    const parent = graph.parentOf(collection);
    if (!parent) continue;
    requireFields(report, 'aetheria/collection-role', collection, ['role']);
    checkNesting(collection, parent, report);
  }
  if (graph.root) checkLevels(graph, graph.root, report);
}
