import { findNamed } from '@fl/blend/authoring';
import { show, staysInside } from '@fl/core/format';
import type { Noun } from '../contract';
import type { EntityGraph, ObjectPart } from '../entity-graph';
import type { Part } from '../part';
import { isFiniteMatrix, isSheared, localMatrix, parentBoneOf, restMatrix } from '../transforms';
import { listed, type Report } from './fields';

/** The path of an unpacked image, relative to the folder of the `.blend`. It is `undefined` outside that folder. */
export function imagePath({ data }: Part<'image'>): string | undefined {
  const path = data.filepath
    .slice(2)
    .replaceAll('\\', '/')
    .replace(/^(\.\/)+/, '');
  return data.filepath.startsWith('//') && staysInside(path) ? path : undefined;
}

function checkLinks(graph: EntityGraph, report: Report): void {
  const { file } = graph;
  const need = <N extends Noun>(
    part: Part<N>,
    names: readonly (string | null)[],
    local: readonly { name: string }[],
  ): void => {
    for (const name of new Set(names)) {
      if (name === null || findNamed(local, name)) continue;
      report.error(
        'aetheria/unsupported',
        part.path,
        `${part.title} uses ${show(name)}, which is not in this file and cannot be exported.`,
        {
          hint: 'Make linked data local, with Object > Relations > Make Local.',
        },
      );
    }
  };
  for (const collection of graph.collections) {
    need(collection, collection.data.children, file.collections);
    need(collection, collection.data.objects, file.objects);
  }
  for (const object of graph.objects) {
    const { type, data, parent, actions } = object.data;
    if (type === 'MESH' || type === 'ARMATURE')
      need(object, [data ?? ''], type === 'MESH' ? file.meshes : file.armatures);
    need(object, [parent, ...object.data.modifiers.map((modifier) => modifier.object)], file.objects);
    need(object, graph.materialNames(object), file.materials);
    need(
      object,
      actions.map(({ action }) => action),
      file.actions,
    );
  }
  for (const material of graph.materials) {
    need(material, graph.imageNames(material), file.images);
    need(
      material,
      material.data.nodes.map(({ group }) => group),
      file.nodeGroups,
    );
  }
}

function checkSupported(graph: EntityGraph, object: ObjectPart, report: Report): void {
  const { modifiers, constraints, instanceCollection, parent, parentType } = object.data;
  const refuse = (problem: string, hint: string): void =>
    report.error('aetheria/unsupported', object.path, `${object.title} ${problem}, which a prefab does not support.`, {
      hint,
    });
  const enabled = modifiers.filter((modifier) => modifier.enabled);
  const skin = enabled.find(({ type }) => type === 'ARMATURE');
  for (const { name } of enabled.filter((modifier) => modifier !== skin)) {
    refuse(
      `has the modifier ${show(name)}`,
      'Apply the modifier. Geometry is exported as it is stored, with at most one Armature modifier.',
    );
  }
  for (const name of constraints)
    refuse(`has the constraint ${show(name)}`, 'Apply the constraint, or use a parent instead.');
  if (instanceCollection !== null)
    refuse(`instances ${show(instanceCollection)}`, 'Use Object > Apply > Make Instances Real.');
  if (parent !== null && parentType.startsWith('VERTEX'))
    refuse('is parented to vertices', 'Parent it to the object or a bone.');
  if (graph.meshOf(object)?.shapeKeys.some(({ relativeTo }) => relativeTo === null)) {
    refuse('has absolute shape keys', 'Make them relative.');
  }
  if (isSheared(localMatrix(graph, object))) {
    refuse('is sheared relative to its parent', "Apply the parent's uneven scale, and then set the parent again.");
  }
}

function checkLosses(graph: EntityGraph, object: ObjectPart, report: Report): void {
  const lose = (names: readonly string[], what: string, hint: string): void => {
    if (names.length === 0) return;
    const message = `The package for ${object.label} does not include ${what}: ${listed(names.map(show))}.`;
    report.warning('aetheria/not-carried', object.path, message, { hint });
  };
  const mesh = graph.meshOf(object);
  const constrained = object.data.pose.filter(({ constraints }) => constraints.length > 0);
  const customInheritance = graph.bonesOf(object).filter(({ data }) => !data.inheritsFully);
  const bake = 'Bake the effect into the clips, with Visual Keying.';
  lose(
    constrained.map(({ name }) => name),
    'the constraints of these bones',
    bake,
  );
  lose([...object.data.drivers, ...(mesh?.drivers ?? [])], 'the drivers of these values', bake);
  lose(
    customInheritance.map(({ name }) => name),
    'the inheritance settings of these bones',
    'Restore the default inheritance settings. In a prefab, every bone fully follows its parent.',
  );
  lose(
    mesh?.hasCustomNormals ? [mesh.name] : [],
    'the custom normals of this mesh',
    'Use smooth faces and sharp edges instead. The exported normals are calculated from those.',
  );
}

function checkContent(graph: EntityGraph, object: ObjectPart, report: Report): void {
  const reject = (problem: string, hint: string): void =>
    report.error('aetheria/payload-present', object.path, `${object.title} ${problem}, so it cannot be exported.`, {
      hint,
    });
  const { parent, parentType, parentBone } = object.data;
  const mesh = graph.meshOf(object);
  const bones = graph.bonesOf(object);
  const isPointCloud = object.get('role') === 'collision' && object.get('collider.shape') !== 'mesh';
  const isEmpty = isPointCloud ? mesh?.vertexCount === 0 : mesh?.faceCount === 0;
  if (isEmpty && object.get('port.kind') !== 'thruster')
    reject(
      `has a mesh without ${isPointCloud ? 'vertices' : 'faces'}`,
      'Add geometry to the mesh, or delete the object.',
    );
  if (mesh?.bounds && ![...mesh.bounds.min, ...mesh.bounds.max].every(Number.isFinite)) {
    reject('has a vertex whose position is not a finite number', 'Move or delete the vertex.');
  }
  if (![localMatrix(graph, object), ...bones.map((bone) => restMatrix(bones, bone))].every(isFiniteMatrix)) {
    reject(
      'has a transform that is not finite',
      'Correct the location, rotation and scale of the object and its bones.',
    );
  }
  if (parentType === 'BONE' && graph.object(parent) && !parentBoneOf(graph, object)) {
    reject(
      `is parented to the bone ${show(parentBone)}, which ${show(parent)} does not have`,
      'Choose an existing bone as its parent.',
    );
  }
}

function checkImage(image: Part<'image'>, report: Report): void {
  const { source, packedSize, filepath } = image.data;
  const hint = 'Pack the image in Blender, with Image > Pack.';
  if (source !== 'FILE' && source !== 'GENERATED') {
    const message = `${image.title} has the source ${source}, but a texture must be a single image.`;
    report.error('aetheria/unsupported', [...image.path, 'source'], message, {
      hint: 'Set its Source to Single Image.',
    });
  } else if (packedSize === null && (source === 'GENERATED' || filepath === '')) {
    report.error(
      'aetheria/payload-present',
      image.path,
      `${image.title} was never saved, so the file does not contain its pixels.`,
      { hint },
    );
  } else if (packedSize === null && imagePath(image) === undefined) {
    const message = `${image.title} is the file ${show(filepath)}, which is outside the folder of the .blend. fl cannot make prefab packages with it.`;
    report.warning('aetheria/payload-present', [...image.path, 'filepath'], message, { hint });
  }
}

/** What the packages need must be in the file, and what the file says must fit in a package. */
export function checkPayloads(graph: EntityGraph, report: Report): void {
  checkLinks(graph, report);
  for (const object of graph.objects) {
    checkSupported(graph, object, report);
    checkLosses(graph, object, report);
    checkContent(graph, object, report);
  }
  for (const image of graph.images) checkImage(image, report);
}
