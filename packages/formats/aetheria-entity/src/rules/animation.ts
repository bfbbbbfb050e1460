import { nearest, show } from '@fl/core/format';
import { groupBy } from '@fl/core/internal';
import { bindClip, frameRangeOf } from '../clips';
import type { EntityGraph } from '../entity-graph';
import type { Part } from '../part';
import { listed, type Report, requireFields } from './fields';

/** Clips are sampled frame by frame, so a stray key far out would cost memory that the file's size does not show. */
const MOST_FRAMES = 100_000;
/** Frames times the objects, bones and shape keys that move, over all clips. */
const MOST_POSES = 2_000_000;
const SAMPLED = ['CONSTANT', 'LINEAR', 'BEZIER'];

type Binding = ReturnType<typeof bindClip>;

/** None for a clip that is too long, which has a diagnostic of its own. */
function countPoses(graph: EntityGraph, clip: Part<'action'>, { tracks }: Binding): number {
  const [first, last] = frameRangeOf(clip);
  let moving = 0;
  for (const [object, own] of groupBy(tracks, (track) => track.object)) {
    moving += new Set(own.map(({ bone }) => bone)).size + (graph.meshOf(object)?.shapeKeys.length ?? 0);
  }
  return last - first <= MOST_FRAMES ? moving * Math.max(1, Math.ceil(last - first) + 1) : 0;
}

function checkCurves(clip: Part<'action'>, { tracks, unbound }: Binding, report: Report): void {
  const [first, last] = frameRangeOf(clip);
  const keys = tracks.flatMap(({ curve }) => curve.keys);
  if (tracks.length === 0) {
    report.error(
      'aetheria/payload-present',
      clip.path,
      `${clip.title} moves no object, bone or shape key of the entity, so the clip would be empty.`,
      {
        hint: "Add keyframes. Then assign the action to its object, or stash it in one of the object's NLA tracks.",
      },
    );
    return;
  }
  if (!(last - first <= MOST_FRAMES)) {
    const message = `${clip.title} runs from frame ${first} to ${last}, but the limit for a clip is ${MOST_FRAMES} frames.`;
    report.error('aetheria/unsupported', clip.path, message, {
      hint: 'Delete stray keys, or set a manual frame range.',
    });
  }
  if (!keys.every(({ frame, value, left, right }) => [frame, value, ...left, ...right].every(Number.isFinite))) {
    report.error(
      'aetheria/payload-present',
      clip.path,
      `${clip.title} has a keyframe that is not a finite number, so it cannot be exported.`,
      {
        hint: 'Correct or delete the keyframe in the Graph Editor.',
      },
    );
  }

  const lose = (names: readonly string[], describe: (names: string) => string, hint: string): void => {
    const unique = [...new Set(names)];
    if (unique.length > 0)
      report.warning('aetheria/not-carried', clip.path, `${clip.title} ${describe(listed(unique))}.`, { hint });
  };
  const bake = 'Bake the action in Blender to keep the effect.';
  lose(
    unbound.map(({ path }) => show(path)),
    (paths) => `animates ${paths}, which is not exported`,
    'Delete those curves if the game does not need them. A clip can animate only shape key values and the transforms of exported objects and bones.',
  );
  lose(
    tracks.flatMap(({ curve }) => curve.modifiers),
    (modifiers) => `has curve modifiers (${modifiers}), which are not applied`,
    bake,
  );
  lose(
    keys.map(({ interpolation }) => interpolation).filter((kind) => !SAMPLED.includes(kind)),
    (kinds) => `uses easing (${kinds}), which is exported as a straight line`,
    bake,
  );
}

export function checkClips(graph: EntityGraph, report: Report): void {
  let poses = 0;
  for (const clip of graph.clips) {
    const binding = bindClip(graph, clip);
    requireFields(report, 'aetheria/clip-fields', clip, ['role', 'animation.loop']);
    checkCurves(clip, binding, report);
    if (poses > MOST_POSES) continue;
    poses += countPoses(graph, clip, binding);
    if (poses <= MOST_POSES) continue;
    const message = `With ${clip.label}, the clips have ${poses} poses in total, but the limit for an entity is ${MOST_POSES}.`;
    report.error('aetheria/unsupported', clip.path, message, {
      hint: 'Shorten the clips, or delete the curves of parts that do not move. Each moving part counts as one pose in every frame.',
    });
  }
  const ids = new Set(graph.clips.flatMap(({ id }) => id ?? []));
  for (const collection of graph.collections) {
    const id = collection.get('action_id');
    if (id === undefined || ids.has(id)) continue;
    const message = `aetheria.action_id of ${collection.label} is ${show(id)}, but no clip has that id.`;
    report.error('aetheria/payload-present', collection.at('action_id'), message, {
      suggestion: nearest(id, ids),
      hint: 'Set it to the aetheria.id of a clip, or delete the property.',
    });
  }
}
