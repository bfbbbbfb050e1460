import { show } from '@fl/core/format';
import { findNamed as find } from '../find-named';
import { multiply, translation } from '../matrix';
import type { Blend, BlendObject, Matrix } from '../types';
import type { Context } from './context';
import { toSingle } from './objects';

/** Fills in what an object takes from other datablocks: its mesh's materials, and its parents' transforms. */
export function linkObjects({ objects, meshes, armatures }: Blend, { report }: Context): void {
  const boneSpace = (child: BlendObject, parent: BlendObject): Matrix[] => {
    const bones = child.parentType === 'BONE' ? find(armatures, parent.data)?.bones : undefined;
    const bone = bones && find(bones, child.parentBone);
    const posed = find(parent.pose, child.parentBone);
    if (!bone) return [];
    if (bone.relativeParenting) return posed ? [posed.matrixChannel] : [];
    return [(posed ?? bone).matrixArmature, translation([0, bone.length, 0])];
  };

  const placed = new Set<BlendObject>();
  for (const [index, object] of objects.entries()) {
    for (const [slot, use] of object.materialSlots.entries()) {
      if (use.link === 'DATA' && object.type === 'MESH')
        use.material = find(meshes, object.data)?.materials[slot] ?? null;
    }
    if (object.parent !== null && object.parentType.startsWith('VERTEX')) {
      const message = `Object ${show(object.name)} is parented to vertices. fl ignores the vertices, so its matrixWorld may be wrong.`;
      report.warning('blend/unsupported-feature', ['objects', index, 'parentType'], message, {
        hint: 'If you need its exact position, parent it to an object or a bone in Blender.',
      });
    }

    const chain = new Set<BlendObject>();
    for (let link: BlendObject | undefined = object; link && !placed.has(link); link = find(objects, link.parent)) {
      chain.add(link);
      if (!chain.has(find(objects, link.parent) as BlendObject)) continue;
      const message = `Object ${show(link.name)} is its own ancestor, so it is read as having no parent.`;
      report.error('blend/damaged', ['objects', index, 'parent'], message, { hint: 'Clear its parent in Blender.' });
      link.parent = null;
    }
    for (const child of [...chain].reverse()) {
      const parent = find(objects, child.parent);
      placed.add(child);
      if (!parent) continue;
      const { matrixParentInverse, matrixBasis } = child;
      child.matrixWorld = toSingle(
        multiply(parent.matrixWorld, ...boneSpace(child, parent), matrixParentInverse, matrixBasis),
      );
    }
  }
}
