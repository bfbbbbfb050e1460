import { decompose } from '@fl/blend/internal';
import type { EntityGraph, ObjectPart } from '../entity-graph';
import { type Report, requireFields } from './fields';

const ROUND_ENOUGH = 1.01;
/** How much longer than wide the mesh of a round shape may be. It leaves room for a sphere of very few faces. */
const MOST_OBLONG = 1.4;

/** A sphere is round every way, and a capsule across its longest axis. */
function checkFit(graph: EntityGraph, collider: ObjectPart, report: Report): void {
  const shape = collider.get('collider.shape');
  const bounds = graph.meshOf(collider)?.bounds;
  if (!bounds || (shape !== 'sphere' && shape !== 'capsule')) return;
  const size = bounds.max.map((high, axis) => high - (bounds.min[axis] ?? 0));
  const [shortest = 0, middle = 0, longest = 0] = size.toSorted((a, b) => a - b);
  if (!((shape === 'sphere' ? longest : middle) > MOST_OBLONG * shortest)) return;
  const spelled = size.map((extent) => Number(extent.toPrecision(3))).join(' x ');
  const message = `aetheria.collider.shape of ${collider.label} is "${shape}", but its mesh is ${spelled}, so the fitted ${shape} is much larger than the mesh.`;
  const isRod = middle <= MOST_OBLONG * shortest;
  report.warning('aetheria/collider-fit', collider.at('collider.shape'), message, {
    hint: `Use ${isRod ? 'box, capsule' : 'box'} or convex, or make the mesh round.`,
  });
}

export function checkColliders(graph: EntityGraph, report: Report): void {
  const kind = graph.root?.get('asset_kind');
  for (const collider of graph.withRole('collision')) {
    requireFields(report, 'aetheria/collider-fields', collider, [
      'collider.body_id',
      'collider.trigger',
      'collider.material',
    ]);
    const code =
      collider.written('collider.shape') === undefined ? 'aetheria/collider-fields' : 'aetheria/collider-shape';
    requireFields(report, code, collider, ['collider.shape']);

    const shape = collider.get('collider.shape');
    const at = collider.at('collider.shape');
    if (shape === 'mesh' && (kind === 'ship' || kind === 'drone' || kind === 'turret')) {
      const message = `aetheria.collider.shape of ${collider.label} is "mesh", which is only for static bodies, but a ${kind} moves.`;
      report.warning('aetheria/collider-static', at, message, { hint: 'Use one or more convex colliders.' });
    }
    const scale = shape === 'sphere' ? decompose(collider.data.matrixWorld).scale.map(Math.abs) : [1];
    if (Math.max(...scale) > ROUND_ENOUGH * Math.min(...scale)) {
      const message = `aetheria.collider.shape of ${collider.label} is "sphere", but the object is scaled unevenly, so it is no longer a sphere.`;
      report.warning('aetheria/collider-shape', at, message, {
        hint: 'Scale it evenly, or change the shape to convex.',
      });
    } else checkFit(graph, collider, report);
  }
}
