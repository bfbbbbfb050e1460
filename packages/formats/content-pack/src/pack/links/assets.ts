import type { ProjectSymbol, ProjectView, Related } from '@fl/core';
import { foldCase, type LinkKind, show } from '@fl/core/format';
import { isBuiltinId, splitDefId } from '@fl/fighters-common';
import type { AssetKind } from '@fl/fighters-common/internal';
import { ASSETS, assetAt, stemOf } from '../layout';
import { namedAt } from '../lookup';
import { isExcerpt, stackOf } from '../stack';
import { indexBy, type Problem, unlessInDependency } from './problem';

const OUTCOMES: Record<AssetKind, string> = {
  mesh: 'Players see a placeholder instead.',
  'flight-model': 'It flies the placeholder model instead, without a word.',
  script: 'The script never runs.',
  manual: 'The manual has no text.',
  texture: 'The texture is not shown.',
  audio: 'Nothing plays.',
  mission: 'The mission cannot be flown.',
};

const MOST_FOLDERS = 8;

/** For `view.memo`. */
export function filesByStem(view: ProjectView): Map<string, string[]> {
  return indexBy(view.paths(), (path) => foldCase(stemOf(path)));
}

function namesakes(view: ProjectView, name: string): readonly string[] {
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
  // A subfolder that exists, or may in a dependency, is meant: then it is the file in it that is missing.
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
  return indexBy(sorted, ({ name }) => foldCase(name));
}

/**
 * A texture is built at release from a PNG master, so in a pack's sources a mesh's textures are rightly absent.
 * Each is reported once, at the first mesh that names it.
 */
function missingTexture(reference: ProjectSymbol, view: ProjectView): (Problem & { related: Related[] }) | undefined {
  const name = foldCase(reference.name);
  const uses = view.memo(textureUses).get(name) ?? [];
  const [first = reference] = uses;
  if (first.file !== reference.file || first.path.join() !== reference.path.join()) return undefined;
  const related = namedAt(view, uses.slice(1));
  const meshes = new Set(uses.map(({ file }) => file)).size;
  const absent = `There is no textures/${name}.ktx2 or .png`;
  const outcome = meshes > 1 ? `${meshes} meshes lack this texture` : 'the surface has no texture';
  const master = masterOf(view, name);
  if (master) {
    const message = `${absent}, so ${outcome} until that is built.`;
    const hint = `Build it from ${master} before release.`;
    return { code: 'pack/texture-not-built', severity: 'info', message, hint, related };
  }
  const message = `${absent}, and no master to build it from, so ${outcome}.`;
  const hint = `Add ${name}.png to a textures-src folder beside the mesh, or take the image out of the mesh.`;
  const problem = unlessInDependency({ code: 'pack/texture-without-master', severity: 'warning', message, hint }, view);
  return { ...problem, related };
}

function masterOf(view: ProjectView, name: string): string | undefined {
  return namesakes(view, name).find((path) => /(^|\/)textures-src\/.*\.png$/i.test(path));
}

function remedyFor(view: ProjectView, kind: AssetKind, name: string, files: readonly string[]): string {
  const master = kind === 'texture' && masterOf(view, name);
  if (master) return `Build it from ${master}.`;
  if (files.some((path) => assetAt(path)?.kind === kind)) return 'An asset name keeps its subfolder.';
  const { folder, extensions } = ASSETS[kind];
  // A TOML file of the same name elsewhere is usually the entity, and no stray flight model.
  const hasExtension = (path: string) =>
    kind !== 'flight-model' && extensions.some((extension) => path.endsWith(extension));
  const stray = files.find(
    (path) => !assetAt(path) && !path.endsWith('.expect.toml') && (hasExtension(path) || path.startsWith(`${folder}/`)),
  );
  return stray
    ? `The game does not read ${stray}: its folder or its file type is wrong.`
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
    const message = `The game looks for ${show(name)} at ${sought}, which is not there. ${OUTCOMES[kind]}`;
    const hint = `Write ${show(correction)}: an asset name is the path below ${folder}/, with forward slashes and no extension.`;
    return { code: 'pack/path-as-name', severity: isInMesh ? 'warning' : 'error', message, hint, correction };
  }
  if (isInMesh) return missingTexture(reference, view);

  const { namespace, name: bare } = splitDefId(name);
  const files = [...namesakes(view, bare), ...namesakes(view, stemOf(bare))];
  const suggestion = files.map(assetAt).find((asset) => asset?.kind === kind)?.name;
  if (namespace !== undefined) {
    const message = `${show(name)} is a def id, and this needs an asset name. ${OUTCOMES[kind]}`;
    const hint = `Name the file by its path below ${folder}/, without the extension.`;
    return { code: 'pack/id-as-name', severity: 'error', message, hint, suggestion };
  }
  const hint = remedyFor(
    view,
    kind,
    name,
    files.filter((path) => path !== file),
  );
  const message = `There is no ${kind.replace('-', ' ')} ${show(name)}: the game looks for ${sought}. ${OUTCOMES[kind]}`;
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
      const message = `${show(name)} works, since the game lower-cases asset names, but the file is ${show(correction)}.`;
      return { code: 'pack/letter-case', severity: 'info', message, correction };
    },
  };
}
