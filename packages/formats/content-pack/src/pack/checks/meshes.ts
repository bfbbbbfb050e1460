import { type Document, type ProjectView, valueAt } from '@fl/core';
import { diagnose, foldCase, nearest, type Sound, show, staysInside, subjectOf } from '@fl/core/format';
import { type Entity, entityDef } from '@fl/entity-def';
import { headerOf, png } from '@fl/png';
import type { Code } from '../../codes';
import { checkLoadLimit } from '../../load-limit';
import { buffersOf, isExternal } from '../../mesh/accessors';
import { checkMeshData } from '../../mesh/data-rules';
import { glb, gltf } from '../../mesh/format';
import { hasCameraAnchor, isCockpitFile } from '../../mesh/rules';
import type { Gltf } from '../../mesh/schema';
import type { MeshReading } from '../../mesh/syntax';
import { checkTextureSize } from '../../texture/rules';
import { assetAt, stemOf } from '../layout';
import { filesByStem } from '../links/assets';
import { assetDocument, assetPath, isOf } from '../lookup';
import { checkOf, type FileCheck, type Rules } from './check';

/** The JSON of a mesh that could be read. */
function meshIn(document: Document | undefined): Sound<Gltf> | undefined {
  const value = isOf(glb, document) || isOf(gltf, document) ? subjectOf<Gltf>(document).value : undefined;
  return value?.asset ? value : undefined;
}

/** The path in the pack of a file that a mesh names by relative URI. */
function besideMesh(mesh: string, uri: string): string {
  const steps = mesh.split('/').slice(0, -1);
  const unescaped = uri.replace(/(%[0-7][0-9a-f])+/gi, decodeURIComponent);
  if (/^(\/|[a-z]+:)/i.test(unescaped)) return `/${unescaped}`;
  for (const step of unescaped.split('/')) {
    if (step === '..' && steps.length > 0 && steps.at(-1) !== '..') steps.pop();
    else if (step !== '.') steps.push(step);
  }
  return steps.join('/');
}

const checkExternalData: Rules<Gltf> = ({ value, document, reading }, view, report) => {
  if (!value.buffers?.some((buffer) => isExternal(buffer?.uri))) return;
  for (const [index, buffer] of value.buffers.entries()) {
    const path = isExternal(buffer?.uri) && besideMesh(document.path, buffer.uri);
    if (path === false || (staysInside(path) && view.find(path))) continue;
    const otherCase = view
      .memo(filesByStem)
      .get(foldCase(stemOf(path)))
      ?.find((other) => foldCase(other) === foldCase(path));
    report.error(
      'pack/missing-file',
      ['buffers', index, 'uri'],
      `The file ${show(path)} with this mesh's geometry does not exist, so the mesh cannot be loaded.`,
      {
        hint: otherCase
          ? `Use the same letter case as ${show(otherCase)}. Paths are case-sensitive on Linux.`
          : 'Add the file, or export the mesh as a single .glb.',
      },
    );
  }
  const buffers = buffersOf(value, (reading as MeshReading | undefined)?.binary, (uri) =>
    view.bytes(besideMesh(document.path, uri)),
  );
  checkMeshData(value, buffers, report);
};

/** The engine finds levels of detail and shadows by the name of the full mesh. */
const checkCompanion: Rules<Gltf> = ({ document }, view, report) => {
  const name = assetAt(document.path)?.name ?? '';
  const [, base, suffix] = /^(.+)(_lod\d+|_shadow)$/.exec(foldCase(name)) ?? [];
  if (!base || view.definitions('mesh', base).length > 0) return;
  const isReferenced = view.references('mesh', base).length > 0 || view.references('mesh', name).length > 0;
  if (isReferenced) return;
  report.warning(
    'pack/orphan-mesh',
    { start: 0, end: 0 },
    `This ${suffix} file belongs to a mesh ${show(base)}, which does not exist, so it is never drawn.`,
    {
      hint: `Name it after the full mesh, followed by ${suffix}, and put it in the same folder.`,
    },
  );
};

const checkMeshInPack: Rules<Gltf> = (subject, view, report) => {
  checkExternalData(subject, view, report);
  checkCompanion(subject, view, report);
};

export const meshChecks: readonly FileCheck[] = [checkOf(glb, checkMeshInPack), checkOf(gltf, checkMeshInPack)];

export const checkEntityMeshes = checkOf(entityDef, ({ value: { entity = {} } }, view, report) => {
  const mesh = entity.mesh_variant ? meshIn(assetDocument(view, 'mesh', entity.mesh)) : undefined;
  const tags =
    mesh?.nodes?.flatMap((node) => valueAt(node, ['extras', 'fl_variant'])).filter((tag) => typeof tag === 'string') ??
    [];
  if (mesh && entity.mesh_variant && !tags.includes(entity.mesh_variant)) {
    const message = `No node of the mesh is tagged with the variant ${show(entity.mesh_variant)}, so none of that variant's parts are shown.`;
    report.error('pack/missing-variant', ['entity', 'mesh_variant'], message, {
      suggestion: nearest(entity.mesh_variant, tags),
      hint:
        tags.length > 0
          ? `Use one of the mesh's variants: ${[...new Set(tags)].slice(0, 20).join(', ')}.`
          : "Tag the mesh's nodes with the custom property fl_variant.",
    });
  }
  const cockpit = assetDocument(view, 'mesh', entity.cockpit);
  // A file that is named as a cockpit reports this itself.
  const inside = cockpit && !isCockpitFile(cockpit.path) && meshIn(cockpit);
  if (inside && !hasCameraAnchor(inside)) {
    report.error(
      'mesh/no-camera-anchor',
      ['entity', 'cockpit'],
      `${cockpit.path} has no node named "camera_anchor", so the game cannot place the pilot's view.`,
      {
        hint: 'Set cockpit to the cockpit mesh, not to the airframe.',
      },
    );
  }
});

/** The meshes that entities look into, and the files that hold the geometry of meshes. */
export function meshInputs(view: ProjectView): string[] {
  const named = view.documentsOf(entityDef).flatMap((document) => {
    const { mesh, mesh_variant, cockpit } = subjectOf<Entity>(document).value.entity ?? {};
    return [mesh_variant && mesh, cockpit].flatMap((name) => (name && assetPath(view, 'mesh', name)) || []);
  });
  return [...named, ...view.paths().filter((path) => /^aircraft\/.*\.bin$/i.test(path))];
}

/** Checks a PNG that is a texture. Only its folder identifies it as one. */
export const checkPngTexture: FileCheck = (document) => {
  const header =
    document.format === png && /(^textures|(^|\/)textures-src)\//i.test(document.path) && headerOf(document);
  if (!header) return [];
  return diagnose<unknown, Code>(document, (report) => {
    checkLoadLimit(document, 'texture', report);
    checkTextureSize(header.width, header.height, report);
  });
};
