import { decompose } from '@fl/blend/internal';
import type { Survey } from '../survey';
import { type Report, requireFields } from './fields';

const ROUND_ENOUGH = 1.01;

export function checkColliders(survey: Survey, report: Report): void {
  const kind = survey.root?.get('asset_kind');
  for (const collider of survey.withRole('collision')) {
    requireFields(report, 'aetheria/collider-fields', collider, [
      'collider.body_id',
      'collider.trigger',
      'collider.material',
    ]);
    const code =
      collider.written('collider.shape') === undefined ? 'aetheria/collider-fields' : 'aetheria/collider-shape';
    requireFields(report, code, collider, ['collider.shape']);

    const [shape, at] = [collider.get('collider.shape'), collider.at('collider.shape')];
    if (shape === 'mesh' && (kind === 'ship' || kind === 'drone' || kind === 'turret')) {
      const message = `aetheria.collider.shape of ${collider.label} is "mesh", which is for static bodies, but a ${kind} moves.`;
      report.warning('aetheria/collider-static', at, message, { hint: 'Use one or more convex colliders.' });
    }
    const scale = shape === 'sphere' ? decompose(collider.data.matrixWorld).scale.map(Math.abs) : [1];
    if (Math.max(...scale) > ROUND_ENOUGH * Math.min(...scale)) {
      const message = `aetheria.collider.shape of ${collider.label} is "sphere", but the object is scaled unevenly.`;
      report.warning('aetheria/collider-shape', at, message, { hint: 'Scale it evenly, or make it convex.' });
    }
  }
}
