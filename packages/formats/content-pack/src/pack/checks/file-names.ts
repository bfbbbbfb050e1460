import type { Diagnostic, ProjectView } from '@fl/core';
import { fileDiagnostic, foldCase, nearest } from '@fl/core/format';
import { assetAt, isHidden, KNOWN_FOLDERS, stemOf, TOML_FOLDERS, topFolder } from '../layout';
import { namedAt } from '../lookup';
import type { PackCheck } from './check';

const SOUND_PRESETS = ['gunfire', 'launch', 'release', 'impact', 'explosion'];

function ownPaths(view: ProjectView): string[] {
  return view.paths().filter((path) => view.layerOf(path) === 0 && !isHidden(path));
}

/** The references that stop resolving when a file is not found. */
function usesOf(view: ProjectView, path: string) {
  const [asset, document] = [assetAt(path), view.document(path)];
  const names = asset
    ? [asset]
    : (document?.format.symbols?.(document) ?? []).filter(({ role }) => role === 'definition');
  return names.flatMap(({ kind, name }) => view.references(kind, name));
}

function checkCapitals(view: ProjectView, path: string): Diagnostic | undefined {
  const folded = foldCase(path);
  if (folded === path || !(assetAt(path) || (TOML_FOLDERS.includes(topFolder(path)) && folded.endsWith('.toml'))))
    return undefined;
  if (folded.endsWith('/readme.md')) return undefined;
  const uses = view.find(folded) ? [] : usesOf(view, path);
  const problem = fileDiagnostic(path, {
    code: 'pack/capital-letters',
    severity: uses.length > 0 ? 'error' : 'warning',
    message: `The game asks for ${folded}, in lower case, so on Linux it does not find this file.`,
    hint: 'Rename it. On Windows and macOS, "git mv" makes sure that the change of case is recorded.',
  });
  return uses.length > 0 ? { ...problem, related: namedAt(view, uses) } : problem;
}

function checkTextureName(path: string): Diagnostic | undefined {
  const stem = foldCase(stemOf(path));
  if (assetAt(path)?.kind !== 'texture' || /^[a-z0-9_]+$/.test(stem)) return undefined;
  const message = 'Textures are named in snake_case: lower-case letters, digits and underscores.';
  return fileDiagnostic(path, {
    code: 'texture/bad-name',
    severity: 'warning',
    message,
    hint: `Name it ${stem.replace(/[^a-z0-9_]+/g, '_')}.`,
  });
}

function checkSoundPreset(view: ProjectView, path: string): Diagnostic | undefined {
  if (
    !['audio', 'sfx'].includes(topFolder(path)) ||
    !/\.(ogg|opus|wav|mp3|flac)$/i.test(path) ||
    /^audio\/(music|radio)\//i.test(path)
  )
    return undefined;
  const stem = foldCase(stemOf(path)).replace(/^sfx[._-]/, '');
  const unfilled = SOUND_PRESETS.filter((preset) =>
    view.definitions('audio', `sfx/${preset}`).every(({ file }) => view.layerOf(file) !== 0),
  );
  const preset = unfilled.includes(stem) ? stem : SOUND_PRESETS.includes(stem) ? undefined : nearest(stem, unfilled);
  if (!preset || usesOf(view, path).length > 0) return undefined;
  const message = `The game plays audio/sfx/${preset}.ogg for its ${preset} effect, so this file is never heard.`;
  return fileDiagnostic(path, {
    code: 'pack/sound-preset',
    severity: 'warning',
    message,
    hint: `The effects are ${SOUND_PRESETS.join(', ')}, each an .ogg in audio/sfx/.`,
  });
}

export const checkFileNames: PackCheck = (view) =>
  ownPaths(view).flatMap(
    (path) => checkCapitals(view, path) ?? checkTextureName(path) ?? checkSoundPreset(view, path) ?? [],
  );

export const checkFolders: PackCheck = (view) => {
  // A campaign or rank table may name a file anywhere, and then its folder is in use.
  const named = view.references('file').filter(({ file }) => view.document(file)?.format.id !== 'manifest');
  const used = new Set(['', ...KNOWN_FOLDERS, ...named.map(({ name }) => topFolder(name))]);
  const unknown = new Set(
    ownPaths(view).flatMap((path) => (used.has(topFolder(path)) ? [] : path.slice(0, path.indexOf('/')))),
  );
  return [...unknown].map((folder) => {
    if (foldCase(folder) === 'factions') {
      const message = 'The game ignores factions/: a pack cannot declare factions.';
      return fileDiagnostic(folder, {
        code: 'pack/factions',
        severity: 'warning',
        message,
        hint: "Declare sides and their allies in each mission's sides list.",
      });
    }
    const meant = nearest(folder, KNOWN_FOLDERS);
    const hint = meant ? `Did you mean ${meant}/?` : 'Keep what is not content in docs/, tools/ or scripts/.';
    return fileDiagnostic(folder, {
      code: 'pack/unknown-folder',
      severity: 'warning',
      message: `The game reads nothing from ${folder}/.`,
      hint,
    });
  });
};
