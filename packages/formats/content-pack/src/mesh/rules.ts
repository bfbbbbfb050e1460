import type { Path } from '@fl/core';
import { formatPath } from '@fl/core';
import { foldCase, nearest, type Reporter, type Sound, type Subject, show } from '@fl/core/format';
import type { Code } from '../codes';
import { checkLoadLimit } from '../load-limit';
import { buffersOf, isExternal } from './accessors';
import { checkClips } from './clip-rules';
import { checkMeshData } from './data-rules';
import type { Gltf } from './schema';
import type { MeshReading } from './syntax';

type Mesh = Sound<Gltf>;

const EXTENSIONS = [
  'KHR_texture_basisu',
  'KHR_texture_transform',
  'KHR_materials_emissive_strength',
  'EXT_mesh_gpu_instancing',
];
const CAMERA_ANCHOR = 'camera_anchor';

export function hasCameraAnchor(gltf: Mesh): boolean {
  return gltf.nodes?.some((node) => node?.name === CAMERA_ANCHOR) ?? false;
}

export function isCockpitFile(path: string): boolean {
  return /_cockpit\.(glb|gltf)$/i.test(path);
}

/** A cockpit may be no more than the pilot's eye point. Everything else has something to draw. */
function checkContents({ value, document }: Subject<Gltf>, report: Reporter<Code, Gltf>): void {
  const isCockpit = document.path === '' ? hasCameraAnchor(value) : isCockpitFile(document.path);
  if (isCockpit && !hasCameraAnchor(value)) {
    const similar = nearest(CAMERA_ANCHOR, value.nodes?.map((node) => node?.name ?? '') ?? []);
    report.error(
      'mesh/no-camera-anchor',
      ['nodes'],
      `The cockpit has no node named "${CAMERA_ANCHOR}", so the game cannot place the pilot's view.`,
      {
        hint: similar
          ? `Rename ${show(similar)} to ${CAMERA_ANCHOR}.`
          : `Add an empty named ${CAMERA_ANCHOR} at the pilot's eyes.`,
      },
    );
  } else if (!isCockpit && !value.meshes?.length) {
    report.error('mesh/empty', ['meshes'], 'The file has no meshes, so the player sees nothing.', {
      hint: 'Select the model and export it again. Only a file named *_cockpit may have no meshes.',
    });
  }
}

function checkIndexes(gltf: Mesh, report: Reporter<Code, Gltf>): void {
  const check = (index: number | undefined, items: readonly unknown[] | undefined, path: Path): void => {
    if (index === undefined || index < (items?.length ?? 0)) return;
    const message = `${formatPath(path)} refers to item ${index}, which does not exist. The game does not load this mesh.`;
    report.error('mesh/damaged', path, message, { hint: 'Export the mesh again.' });
  };
  for (const [at, node] of gltf.nodes?.entries() ?? []) {
    check(node?.mesh, gltf.meshes, ['nodes', at, 'mesh']);
    for (const [place, child] of node?.children?.entries() ?? [])
      check(child, gltf.nodes, ['nodes', at, 'children', place]);
  }
  for (const [at, mesh] of gltf.meshes?.entries() ?? []) {
    for (const [place, primitive] of mesh?.primitives?.entries() ?? []) {
      const path = ['meshes', at, 'primitives', place];
      check(primitive?.indices, gltf.accessors, [...path, 'indices']);
      check(primitive?.material, gltf.materials, [...path, 'material']);
      for (const [name, index] of Object.entries(primitive?.attributes ?? {}))
        check(index, gltf.accessors, [...path, 'attributes', name]);
    }
  }
  for (const [at, clip] of gltf.animations?.entries() ?? []) {
    for (const [place, channel] of clip?.channels?.entries() ?? []) {
      check(channel?.sampler, clip?.samplers, ['animations', at, 'channels', place, 'sampler']);
      check(channel?.target?.node, gltf.nodes, ['animations', at, 'channels', place, 'target', 'node']);
    }
    for (const [place, sampler] of clip?.samplers?.entries() ?? []) {
      for (const key of ['input', 'output'] as const)
        check(sampler?.[key], gltf.accessors, ['animations', at, 'samplers', place, key]);
    }
  }
  for (const [at, item] of gltf.accessors?.entries() ?? [])
    check(item?.bufferView, gltf.bufferViews, ['accessors', at, 'bufferView']);
  for (const [at, item] of gltf.bufferViews?.entries() ?? [])
    check(item?.buffer, gltf.buffers, ['bufferViews', at, 'buffer']);
}

function checkName(what: 'node' | 'material', name: string, path: Path, report: Reporter<Code, Gltf>): void {
  const hint = `Rename it to ${show(foldCase(name).replace(/[ \t-]+/g, '_'))}.`;
  if (/[A-Z \t]/.test(name)) {
    const message = `The ${what} name ${show(name)} contains capital letters or spaces, but the game looks up parts by lower-case names without spaces.`;
    report.error('mesh/bad-name', path, message, { hint });
  } else if (name.includes('-')) {
    report.info(
      'mesh/bad-name',
      path,
      `The ${what} name ${show(name)} contains a hyphen. The game loads it, but the convention is to use underscores.`,
      { hint },
    );
  }
}

function checkNames(gltf: Mesh, report: Reporter<Code, Gltf>): void {
  const names = new Set(gltf.nodes?.map((node) => node?.name));
  for (const [index, node] of gltf.nodes?.entries() ?? []) {
    const name = node?.name ?? '';
    const path = ['nodes', index, 'name'];
    if (node && name === '') {
      report.error('mesh/bad-name', path, `Node ${index} has no name, but the game looks up parts by name.`, {
        hint: 'Give it a lower-case name.',
      });
    }
    checkName('node', name, path, report);
    if (name.endsWith('_b') && !names.has(name.slice(0, -2))) {
      const message = `Node ${show(name)} is the damaged version of ${show(name.slice(0, -2))}, which does not exist, so it is never shown.`;
      report.error('mesh/damage-without-base', path, message, {
        hint: 'Name it after the part that it replaces, followed by _b.',
      });
    }
  }
  for (const [index, material] of gltf.materials?.entries() ?? []) {
    checkName('material', material?.name ?? '', ['materials', index, 'name'], report);
  }
}

function checkExtensions(gltf: Mesh, report: Reporter<Code, Gltf>): void {
  const rejected = new Set<string>();
  for (const [index, name] of gltf.extensionsUsed?.entries() ?? []) {
    if (name === undefined || EXTENSIONS.includes(name)) continue;
    rejected.add(name);
    report.error(
      'mesh/unsupported-extension',
      ['extensionsUsed', index],
      `The game does not support the extension ${show(name)}.`,
      {
        hint: `Export without it. The game supports ${EXTENSIONS.join(', ')}.`,
      },
    );
  }
  for (const [index, material] of gltf.materials?.entries() ?? []) {
    for (const name of Object.keys(material?.extensions ?? {})) {
      if (rejected.has(name) || EXTENSIONS.includes(name)) continue;
      const message = `The game ignores the material extension ${show(name)}, so the surface looks different in flight.`;
      report.warning('mesh/unsupported-extension', ['materials', index, 'extensions', name], message, {
        hint: 'Use a plain metallic-roughness material.',
      });
    }
  }
}

function checkImages(gltf: Mesh, report: Reporter<Code, Gltf>): void {
  for (const [index, image] of gltf.images?.entries() ?? []) {
    if (image?.bufferView !== undefined || image?.uri?.startsWith('data:')) {
      report.error(
        'mesh/embedded-image',
        ['images', index],
        `Image ${index} is embedded in the mesh, but the game only loads textures from textures/.`,
        {
          hint: 'Export with separate textures, and point the image at textures/<name>.ktx2.',
        },
      );
    } else if (image?.uri !== undefined && !/\.(ktx2|png)$/i.test(image.uri)) {
      const message = `The image ${show(image.uri)} is neither .ktx2 nor .png, so the surface has no texture.`;
      report.warning('mesh/image-type', ['images', index, 'uri'], message, {
        hint: 'Convert it to PNG, and build the KTX2 from that.',
      });
    }
  }
}

export function checkMesh(subject: Subject<Gltf, MeshReading>, report: Reporter<Code, Gltf>): void {
  const { value: gltf, reading, document } = subject;
  checkLoadLimit(document, 'mesh', report);
  const version = gltf.asset?.version;
  if (version === undefined) return;
  if (version !== '2.0') {
    report.error(
      'mesh/wrong-version',
      ['asset', 'version'],
      `The file is glTF ${show(version)}, but the game only loads version "2.0".`,
      {
        hint: 'Export it as glTF 2.0.',
      },
    );
    return;
  }
  if (gltf.skins?.length) {
    report.error('mesh/deforms', ['skins'], 'The mesh is skinned, but the game can only move entire nodes.', {
      hint: 'Make each moving part a separate node, and export without the armature.',
    });
  }
  checkContents(subject, report);
  checkIndexes(gltf, report);
  checkNames(gltf, report);
  checkExtensions(gltf, report);
  checkImages(gltf, report);
  checkClips(gltf, report);
  // Data in other files is checked with the pack, which has them.
  if (!gltf.buffers?.some((buffer) => isExternal(buffer?.uri)))
    checkMeshData(gltf, buffersOf(gltf, reading?.binary), report);
}
