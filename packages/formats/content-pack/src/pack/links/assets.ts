import type { ProjectSymbol, ProjectView } from '@fl/core';
import { foldCase, type LinkKind, show } from '@fl/core/format';
import { type AssetKind, isBuiltinId, splitDefId } from '@fl/fighters-common';
import { ASSETS, assetAt, stemOf } from '../layout';
import { isExcerpt } from '../stack';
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

/** For `view.memo`. */
export function filesByStem(view: ProjectView): Map<string, string[]> {
  return indexBy(view.paths(), (path) => foldCase(stemOf(path)));
}

function namesakes(view: ProjectView, name: string): readonly string[] {
  return view.memo(filesByStem).get(foldCase(name.slice(name.lastIndexOf('/') + 1))) ?? [];
}

/** The name without the folders and extension that the engine adds by itself, if it then resolves. */
function withoutPath(view: ProjectView, kind: AssetKind, name: string): string | undefined {
  const steps = foldCase(name).split(/[/\\]/).slice(-8);
  const tails = steps.map((_, index) => steps.slice(index).join('/'));
  const extension = ASSETS[kind].extensions.find((candidate) => foldCase(name).endsWith(candidate)) ?? '';
  return tails
    .map((tail) => tail.slice(0, tail.length - extension.length))
    .find((tail) => view.definitions(kind, tail).length > 0);
}

/** A texture is built at release from a PNG master, so in a pack's sources a mesh's textures are rightly absent. */
function missingTexture({ name }: ProjectSymbol, view: ProjectView): Problem {
  const master = masterOf(view, name);
  const absent = `There is no textures/${foldCase(name)}.ktx2 or .png`;
  if (master) {
    const message = `${absent}, so the surface has no texture until that is built.`;
    return {
      code: 'pack/texture-not-built',
      severity: 'warning',
      message,
      hint: `Build it from ${master} before release.`,
    };
  }
  const message = `${absent}, and no master to build it from, so the surface has no texture.`;
  const hint = `Add ${foldCase(name)}.png to a textures-src folder beside the mesh, or take the image out of the mesh.`;
  return unlessInDependency({ code: 'pack/texture-without-master', severity: 'warning', message, hint }, view);
}

function masterOf(view: ProjectView, name: string): string | undefined {
  return namesakes(view, name).find((path) => /(^|\/)textures-src\/.*\.png$/i.test(path));
}

function missing(kind: AssetKind, reference: ProjectSymbol, view: ProjectView): Problem | undefined {
  const { name, file } = reference;
  if (isBuiltinId(name) || view.memo(isExcerpt)) return undefined;
  const { folder, extensions } = ASSETS[kind];
  const sought = `${folder}/${foldCase(name)}${extensions.join(' or ')}`;
  const correction = withoutPath(view, kind, name);
  if (correction !== undefined) {
    const message = `The game looks for ${show(name)} at ${sought}, which is not there. ${OUTCOMES[kind]}`;
    const hint = `Write ${show(correction)}: an asset name is the path below ${folder}/, with forward slashes and no extension.`;
    return { code: 'pack/path-as-name', severity: 'error', message, hint, correction };
  }
  if (kind === 'texture' && assetAt(file)?.kind !== undefined) return missingTexture(reference, view);

  const { namespace, name: bare } = splitDefId(name);
  const files = [...namesakes(view, bare), ...namesakes(view, stemOf(bare))];
  const suggestion = files.map(assetAt).find((asset) => asset?.kind === kind)?.name;
  if (namespace !== undefined) {
    const message = `${show(name)} is a def id, and this needs an asset name. ${OUTCOMES[kind]}`;
    const hint = `Name the file by its path below ${folder}/, without the extension.`;
    return { code: 'pack/id-as-name', severity: 'error', message, hint, suggestion };
  }
  const master = kind === 'texture' && masterOf(view, name);
  const stray = files.find(
    (path) =>
      path !== file &&
      (extensions.some((end) => path.endsWith(end)) ? kind !== 'flight-model' : path.startsWith(`${folder}/`)) &&
      !assetAt(path),
  );
  const hint = master
    ? `Build it from ${master}.`
    : suggestion
      ? 'An asset name keeps its subfolder.'
      : stray
        ? `The game does not read ${stray}: its folder or its file type is wrong.`
        : 'Add the file, or correct the name.';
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
