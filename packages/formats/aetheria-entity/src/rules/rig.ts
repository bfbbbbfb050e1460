import { findNamed } from '@fl/blend/authoring';
import { nearest, show } from '@fl/core/format';
import { groupBy } from '@fl/core/internal';
import type { EntityGraph, ObjectPart } from '../entity-graph';
import { isJoint } from '../entity-nodes';
import type { Part } from '../part';
import { checkFields, inVariants, type Report, reportMissing, requireFields } from './fields';

const BODY_KEYS = ['joint.parent_body_id', 'joint.child_body_id'] as const;
const MOTION_KEYS = ['joint.axis', 'joint.limit_min', 'joint.limit_max'] as const;

function checkJointFields(joint: Part<'bone'>, report: Report): void {
  const code = 'aetheria/joint-fields';
  requireFields(report, code, joint, ['joint.kind', 'joint.mode']);
  checkFields(report, code, joint, [...BODY_KEYS, ...MOTION_KEYS]);
  reportMissing(report, code, joint, BODY_KEYS, joint.get('joint.mode') === 'animation' ? 'warning' : 'error');
  reportMissing(report, code, joint, MOTION_KEYS, joint.get('joint.kind') === 'fixed' ? 'warning' : 'error');
  const min = joint.get('joint.limit_min');
  const max = joint.get('joint.limit_max');
  if (min === undefined || max === undefined || min <= max) return;
  const message = `aetheria.joint.limit_min of ${joint.label} is ${min}, which is above its limit_max of ${max}. The joint has no valid position.`;
  report.error(code, joint.at('joint.limit_min'), message, { hint: 'Swap the two limits, or correct one of them.' });
}

function checkBodies(
  graph: EntityGraph,
  [armature, joint]: [ObjectPart, Part<'bone'>],
  bodies: ReadonlyMap<string, ObjectPart[]>,
  report: Report,
): void {
  for (const key of BODY_KEYS) {
    const body = joint.get(key);
    if (body === undefined) continue;
    const colliders = bodies.get(body) ?? [];
    const affected = graph.selections.filter(({ includes }) => includes(armature) && !colliders.some(includes));
    if (affected.length === 0) continue;
    const where = colliders.length > 0 ? inVariants(graph, affected) : '';
    const message = `aetheria.${key} of ${joint.label} is ${show(body)}, but no collider has that body_id${where}, so the joint is not attached.`;
    report.error('aetheria/joint-bodies', joint.at(key), message, {
      suggestion: colliders.length > 0 ? undefined : nearest(body, bodies.keys()),
      hint: 'Use the body_id of an existing collider, or add a collider for this body.',
    });
  }
  const child = joint.get('joint.child_body_id');
  if (child === undefined || child !== joint.get('joint.parent_body_id')) return;
  const message = `aetheria.joint.child_body_id of ${joint.label} is ${show(child)}, the same as its parent_body_id, so it joins a body to itself.`;
  report.error('aetheria/joint-bodies', joint.at('joint.child_body_id'), message, {
    hint: 'Use two different bodies.',
  });
}

function checkSkin(graph: EntityGraph, object: ObjectPart, report: Report): void {
  const { modifiers, parent, parentType, vertexGroups } = object.data;
  const modifier = modifiers.find(({ type, enabled }) => enabled && type === 'ARMATURE');
  if (modifier) {
    if (modifier.object !== null && (graph.skinOf(object)?.data.type ?? 'ARMATURE') === 'ARMATURE') return;
    const message = `The Armature modifier ${show(modifier.name)} of ${object.label} points to no armature, so the mesh does not move.`;
    report.error('aetheria/skin-modifier', [...object.path, 'modifiers'], message, {
      hint: "Set the modifier's Object to an armature.",
    });
    return;
  }
  const bones = graph.bonesOf(graph.object(parent));
  const isWeighted = parentType !== 'BONE' && vertexGroups.some((group) => findNamed(bones, group));
  if (!isWeighted && !(parent !== null && parentType === 'ARMATURE')) return;
  const message = `${object.title} is rigged to ${show(parent)} without an Armature modifier, so it is exported without its skin.`;
  report.error('aetheria/skin-modifier', object.path, message, {
    hint: 'Add an Armature modifier that is enabled in renders.',
  });
}

export function checkRig(graph: EntityGraph, report: Report): void {
  const bodies = groupBy(graph.withRole('collision'), (collider) => collider.get('collider.body_id'));
  const seen = new Set<unknown>();
  for (const object of graph.objects) {
    const bones = graph.bonesOf(object);
    checkSkin(graph, object, report);
    for (const bone of seen.has(bones) ? [] : bones) {
      checkFields(report, 'aetheria/joint-fields', bone, ['role']);
      if (isJoint(bone)) checkJointFields(bone, report);
      if (bone.get('joint.mode') === 'physics') checkBodies(graph, [object, bone], bodies, report);
    }
    seen.add(bones);
  }
}
