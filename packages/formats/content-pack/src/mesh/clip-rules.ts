import { nearest, type Reporter, type Sound, show } from '@fl/core/format';
import type { Code } from '../codes';
import type { Gltf } from './schema';

const CLIPS = [
  ...['gear', 'flaps', 'speedbrake', 'hook', 'canopy', 'sweep', 'bay', 'tvc_pitch', 'tvc_yaw'],
  ...['elevator', 'aileron', 'rudder', 'prop_spin', 'rotor_spin', 'wheel_spin'],
  ...['gear_compress_nose', 'gear_compress_left', 'gear_compress_right'],
];

/** The engine moves whole nodes, and finds each clip by its name. */
export function checkClips(gltf: Sound<Gltf>, report: Reporter<Code, Gltf>): void {
  // One gear_compress clip can be combined with a node's other clip, so the two kinds are counted separately.
  const owners = { main: new Map<number, string>(), compression: new Map<number, string>() };
  for (const [clipIndex, clip] of gltf.animations?.entries() ?? []) {
    const name = clip?.name ?? '';
    if (clip && !CLIPS.includes(name)) {
      const message = `The game does not play a clip named ${show(name)}, so these parts never move.`;
      report.warning('mesh/unknown-clip', ['animations', clipIndex, 'name'], message, {
        suggestion: nearest(name, CLIPS),
        hint: `Rename the clip to one of ${CLIPS.join(', ')}.`,
      });
    }
    const owner = name.startsWith('gear_compress_') ? owners.compression : owners.main;
    const moved = new Set<number>();
    for (const [index, channel] of clip?.channels?.entries() ?? []) {
      const path = ['animations', clipIndex, 'channels', index];
      const { node, path: property } = channel?.target ?? {};
      if (property === 'weights') {
        report.error('mesh/deforms', path, `Clip ${show(name)} animates morph weights, which the game does not play.`, {
          hint: 'Make the moving part a separate node, and animate its position, rotation or scale.',
        });
      }
      if (node === undefined || moved.has(node)) continue;
      moved.add(node);
      const nodeName = gltf.nodes?.[node]?.name ?? '';
      const other = owner.get(node);
      if (other === undefined) owner.set(node, name);
      else {
        const message = `Node ${show(nodeName)} is moved by both ${show(other)} and ${show(name)}, but the game can only play one clip on a node.`;
        report.error('mesh/shared-node', path, message, {
          hint: 'Give the node an empty parent, and let one of the clips move the parent instead.',
        });
      }
      if (nodeName.endsWith('_b')) {
        const message = `Clip ${show(name)} moves the damaged part ${show(nodeName)}, which is hidden until the model is damaged.`;
        report.warning('mesh/animated-damage', path, message, {
          hint: `Animate ${show(nodeName.slice(0, -2))} instead.`,
        });
      }
    }
  }
}
