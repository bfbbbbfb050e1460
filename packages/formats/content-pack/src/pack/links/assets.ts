import type { ProjectSymbol, ProjectView, Related } from '@fl/core';
import { foldCase, type LinkKind, show } from '@fl/core/format';
import { groupBy } from '@fl/core/internal';
import { isBuiltinId, splitDefId } from '@fl/fighters-common';
import type { AssetKind } from '@fl/fighters-common/internal';
import { ASSETS, assetAt, stemOf } from '../layout';
import { namedAt } from '../lookup';
import { isExcerpt, stackOf } from '../stack';
import { type Problem, unlessInDependency } from './problem';

const OUTCOMES: Record<AssetKind, string> = {
  mesh: 'Players see a placeholder instead.',
  'flight-model': 'The game silently uses the placeholder flight model instead.',
  script: 'The script never runs.',
  manual: 'The manual has no text.',
  texture: 'The texture is not shown.',
  audio: 'Nothing plays.',
  mission: 'The mission cannot be flown.',
};

const MOST_FOLDERS = 8;

/** For `view.memo`. */
export function filesByStem(view: ProjectView): Map<string, string[]> {
  return groupBy(view.paths(), (path) => foldCase(stemOf(path)));
}

function sameNamed(view: ProjectView, name: string): readonly string[] {
  return view.memo(filesByStem).get(foldCase(name.slice(name.lastIndexOf('/') + 1))) ?? [];
}

/** The name without the folders and extension that the engine adds by itself, if it then resolves. */
function withoutPath(view: ProjectView, kind: AssetKind, name: string): string | undefined {
  const { folder, extensions } = ASSETS[kind];
  const folded = foldCase(name);
  const extension = extensions.find((candidate) => folded.endsWith(candidate)) ?? '';
  const steps = folded
    .slice(0, folded.length - extension.length)
    .split(/[/\\]/)
    .slice(-MOST_FOLDERS);
  const first = steps.findIndex((_, index) => view.definitions(kind, steps.slice(index).join('/')).length > 0);
  if (first < 0) return undefined;
  // If the subfolder exists (or may exist in a dependency), it is intended, and the file in it is what is missing.
  const dropped = steps[first - 1] ?? folder;
  const isMeant = () =>
    view.memo(stackOf).unloaded.length > 0 ||
    view.definitions(kind).some((other) => other.name.startsWith(`${dropped}/`));
  return dropped !== folder && isMeant() ? undefined : steps.slice(first).join('/');
}

const isMesh = (path: string): boolean => /\.(glb|gltf)$/i.test(path);

/** The places where the pack's own meshes name each texture, in the order of their paths. For `view.memo`. */
function textureUses(view: ProjectView): Map<string, ProjectSymbol[]> {
  const uses = view.references('texture').filter(({ file }) => isMesh(file) && view.layerOf(file) === 0);
  const sorted = uses.toSorted((a, b) => Number(a.file > b.file) - Number(a.file < b.file));
  return groupBy(sorted, ({ name }) => foldCase(name));
}

/**
 * Textures are built from PNG masters at release, so a pack's sources normally do not contain them.
 * Each is reported once, at the first mesh that names it.
 */
function missingTexture(reference: ProjectSymbol, view: ProjectView): (Problem & { related: Related[] }) | undefined {
  const name = foldCase(reference.name);
  const uses = view.memo(textureUses).get(name) ?? [];
  const [first = reference] = uses;
  if (first.file !== reference.file || first.path.join() !== reference.path.join()) return undefined;
  const related = namedAt(view, uses.slice(1));
  const meshes = new Set(uses.map(({ file }) => file)).size;
  const absent = `textures/${name}.ktx2 (or .png) does not exist`;
  const outcome = meshes > 1 ? `this texture is missing on ${meshes} meshes` : 'the surface has no texture';
  const master = masterOf(view, name);
  if (master) {
    const message = `${absent}, so ${outcome} until it is built.`;
    const hint = `Build it from ${master} before you release the pack. fl build does this for you.`;
    return { code: 'pack/texture-not-built', severity: 'info', message, hint, related };
  }
  const message = `${absent}, and there is no PNG master to build it from, so ${outcome}.`;
  const hint = `Add ${name}.png to a textures-src folder next to the mesh, or remove the image from the mesh.`;
  const problem = unlessInDependency({ code: 'pack/texture-without-master', severity: 'warning', message, hint }, view);
  return { ...problem, related };
}

function masterOf(view: ProjectView, name: string): string | undefined {
  return sameNamed(view, name).find((path) => /(^|\/)textures-src\/.*\.png$/i.test(path));
}

function remedyFor(view: ProjectView, kind: AssetKind, name: string, files: readonly string[]): string {
  const master = kind === 'texture' && masterOf(view, name);
  if (master) return `Build it from ${master}.`;
  if (files.some((path) => assetAt(path)?.kind === kind)) return 'Include the subfolder in the asset name.';
  const { folder, extensions } = ASSETS[kind];
  // A TOML file of the same name elsewhere is usually the entity, and no stray flight model.
  const hasExtension = (path: string) =>
    kind !== 'flight-model' && extensions.some((extension) => path.endsWith(extension));
  const stray = files.find(
    (path) => !assetAt(path) && !path.endsWith('.expect.toml') && (hasExtension(path) || path.startsWith(`${folder}/`)),
  );
  return stray
    ? `Move or convert ${stray}. The game does not read it, because its folder or file type is wrong.`
    : 'Add the file, or correct the name.';
}

function missing(kind: AssetKind, reference: ProjectSymbol, view: ProjectView): Problem | undefined {
  const { name, file } = reference;
  if (isBuiltinId(name) || view.memo(isExcerpt)) return undefined;
  const { folder, extensions } = ASSETS[kind];
  const sought = `${folder}/${foldCase(name)}${extensions.join(' or ')}`;
  const isInMesh = isMesh(file);
  const correction = withoutPath(view, kind, name);
  if (correction !== undefined) {
    const message = `The game looks for ${show(name)} in ${sought}, which does not exist. ${OUTCOMES[kind]}`;
    const hint = `Write ${show(correction)}. An asset name is the path inside ${folder}/, with forward slashes and no extension.`;
    return { code: 'pack/path-as-name', severity: isInMesh ? 'warning' : 'error', message, hint, correction };
  }
  if (isInMesh) return missingTexture(reference, view);

  const { namespace, name: bare } = splitDefId(name);
  const files = [...sameNamed(view, bare), ...sameNamed(view, stemOf(bare))];
  const suggestion = files.map(assetAt).find((asset) => asset?.kind === kind)?.name;
  if (namespace !== undefined) {
    const message = `${show(name)} is a def id, but this key needs an asset name. ${OUTCOMES[kind]}`;
    const hint = `Write the path of the file inside ${folder}/, without the extension.`;
    return { code: 'pack/id-as-name', severity: 'error', message, hint, suggestion };
  }
  const hint = remedyFor(
    view,
    kind,
    name,
    files.filter((path) => path !== file),
  );
  const message = `The ${kind.replace('-', ' ')} ${show(name)} does not exist: the game looks for ${sought}. ${OUTCOMES[kind]}`;
  return unlessInDependency({ code: 'pack/missing-asset', severity: 'error', message, hint, suggestion }, view);
}

/** How the names of one kind of asset resolve. */
export function assetLinks(kind: AssetKind): LinkKind {
  return {
    fold: foldCase,
    missing: (reference, view) => missing(kind, reference, view),
    inexact({ name }): Problem | undefined {
      const correction = foldCase(name);
      // Otherwise it is the file that has the capitals, which is reported there.
      if (correction === name) return undefined;
      const message = `${show(name)} differs in letter case from the file name ${show(correction)}. It still works, because the game converts asset names to lower case.`;
      return { code: 'pack/letter-case', severity: 'info', message, hint: `Write ${show(correction)}.`, correction };
    },
  };
}
