import { show } from '@fl/core/format';
import { sceneOf } from '../clips';
import { SCHEMA_ID } from '../contract';
import type { EntityGraph } from '../entity-graph';
import { type Report, reportMissing, requireFields } from './fields';

export function checkRoot(graph: EntityGraph, report: Report): void {
  const [root, ...others] = graph.roots;
  if (!root) {
    report.error('aetheria/root-one', [], 'No collection is the root of an entity, so there is nothing to export.', {
      hint: `Give one collection aetheria.role = "entity-root" and aetheria.schema = ${show(SCHEMA_ID)}.`,
    });
    return;
  }
  for (const other of others) {
    const key = other.get('role') === 'entity-root' ? 'role' : 'schema';
    const message = `${other.title} is marked as the root by its aetheria.${key}, but ${root.label} is already the root. A file can contain only one entity.`;
    report.error('aetheria/root-one', other.at(key), message, {
      hint: `Change or delete aetheria.${key} on one of them, or move the second entity to another file.`,
    });
  }
  reportMissing(report, 'aetheria/root-one', root, ['role']);
  if (typeof root.written('role') === 'string' && root.get('role') !== 'entity-root') {
    const message = `aetheria.role of ${root.label} is ${show(root.written('role'))}, but the root must have the role "entity-root".`;
    report.error('aetheria/root-one', root.at('role'), message, { hint: 'Set aetheria.role to "entity-root".' });
  }
  requireFields(report, 'aetheria/root-one', root, ['schema']);
  requireFields(report, 'aetheria/root-fields', root, ['asset_id', 'asset_kind', 'version']);
  requireFields(report, 'aetheria/root-frame', root, ['units', 'handedness', 'up_axis', 'forward_axis']);

  const scene = sceneOf(graph);
  if (scene && scene.unitScale !== 1) {
    report.warning(
      'aetheria/root-frame',
      ['scenes', graph.file.scenes.indexOf(scene), 'unitScale'],
      `Scene ${show(scene.name)} has a unit scale of ${Number(scene.unitScale.toPrecision(6))}, but a unit is always exported as one metre.`,
      { hint: 'Set Unit Scale to 1 in the scene properties, and scale the model to match.' },
    );
  }
}
