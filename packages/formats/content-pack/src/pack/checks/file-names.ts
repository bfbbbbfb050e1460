import type { Diagnostic, ProjectView } from '@fl/core';
import { fileDiagnostic, foldCase, nearest } from '@fl/core/format';
import { isWindowsName } from '@fl/core/internal';
import { ASSETS, assetAt, isContent, isHidden, KNOWN_FOLDERS, stemOf, TOML_FOLDERS, topFolder } from '../layout';
import { namedAt } from '../lookup';
import { stackOf } from '../stack';
import type { PackCheck } from './check';

const SOUND_PRESETS = ['gunfire', 'launch', 'release', 'impact', 'explosion'];
/** The folders in which fl-base-pack allows no spaces and no capitals. */
const STRICT_FOLDERS = ['aircraft', 'entities', 'sensors', 'weapons', 'terrain', 'missions', 'audio', 'ai'];

function ownPaths(view: ProjectView): string[] {
  return view.paths().filter((path) => view.layerOf(path) === 0 && !isHidden(path));
}

/** The references that stop resolving when a file is not found. */
function usesOf(view: ProjectView, path: string) {
  const asset = assetAt(path);
  const document = view.document(path);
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
    message: `The game looks for ${folded}, in lower case, so it does not find this file on Linux.`,
    hint: 'Rename the file to lower case. If you use git on Windows or macOS, use "git mv" so that the change is recorded.',
  });
  return uses.length > 0 ? { ...problem, related: namedAt(view, uses) } : problem;
}

function checkTextureName(path: string): Diagnostic | undefined {
  const stem = foldCase(stemOf(path));
  if (assetAt(path)?.kind !== 'texture' || /^[a-z0-9_]+$/.test(stem)) return undefined;
  const message =
    "This texture's name is not in snake_case. By convention, texture names have only lower-case letters, digits and underscores.";
  return fileDiagnostic(path, {
    code: 'texture/bad-name',
    severity: 'warning',
    message,
    hint: `Rename it to ${stem.replace(/[^a-z0-9_]+/g, '_')}.`,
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
  if (SOUND_PRESETS.includes(stem) && !unfilled.includes(stem)) return undefined;
  const preset = unfilled.includes(stem) ? stem : nearest(stem, unfilled);
  if (!preset || usesOf(view, path).length > 0) return undefined;
  const message = `The game looks for its ${preset} effect in audio/sfx/${preset}.ogg, so it never plays this file.`;
  return fileDiagnostic(path, {
    code: 'pack/sound-preset',
    severity: 'warning',
    message,
    hint: `Save it as audio/sfx/${preset}.ogg. The effects that a pack can replace are ${SOUND_PRESETS.join(', ')}.`,
  });
}

/** Finds a sound or script in the wrong known folder. For an unknown folder, the folder itself is reported. */
function checkAssetFolder(view: ProjectView, path: string): Diagnostic | undefined {
  const kind = (['audio', 'script'] as const).find((one) => ASSETS[one].extensions.some((end) => path.endsWith(end)));
  if (!kind || assetAt(path) || !isContent(path) || !['', ...KNOWN_FOLDERS].includes(topFolder(path))) return undefined;
  // An unresolved name has its own error, which points to this file.
  const isSought = ({ name }: { name: string }) =>
    foldCase(stemOf(name)) === foldCase(stemOf(path)) && !view.isDefined(kind, name);
  if (view.references('file', path).length > 0 || view.references(kind).some(isSought)) return undefined;
  return fileDiagnostic(path, {
    code: 'pack/misplaced-file',
    severity: 'warning',
    message: `The game only looks for ${ASSETS[kind].extensions.join()} files in ${ASSETS[kind].folder}/, so it ignores this file.`,
    hint: `Move it to ${ASSETS[kind].folder}/. If it is not for the game, move it to tools/ or docs/.`,
  });
}

/** Finds capital letters in the path of a file that the game does not load. Terrain has its own check. */
function checkOtherCapitals(path: string): Diagnostic | undefined {
  const top = topFolder(path);
  if (!STRICT_FOLDERS.includes(top) || top === 'terrain' || foldCase(path) === path || /\.md(\.license)?$/i.test(path))
    return undefined;
  return fileDiagnostic(path, {
    code: 'pack/name-with-capitals',
    severity: 'info',
    message: `This path contains capital letters. Under ${top}/, fl-base-pack only allows them in the names of .md files.`,
    hint: `Rename it to ${foldCase(path)}.`,
  });
}

/** An entity of any name may use the mesh, so the convention matters only when none does. */
function checkMeshHasEntity(view: ProjectView, path: string): Diagnostic | undefined {
  const name = /^aircraft\/([^/]+)\/\1\.glb$/.exec(path)?.[1];
  if (!name || view.find(`entities/${name}.toml`) || usesOf(view, path).length > 0) return undefined;
  if (view.memo(stackOf).unloaded.length > 0) return undefined;
  return fileDiagnostic(path, {
    code: 'pack/mesh-without-entity',
    severity: 'info',
    message: `entities/${name}.toml does not exist, and nothing else uses this mesh, so it is never drawn.`,
    hint: `Add that entity, with mesh = "${name}/${name}".`,
  });
}

/** Checks only the last part of a path, so that a folder is reported once and not for every file in it. */
function checkCharacters(path: string): Diagnostic | undefined {
  const name = path.slice(path.lastIndexOf('/') + 1);
  if (!isWindowsName(name)) {
    return fileDiagnostic(path, {
      code: 'pack/not-on-windows',
      severity: 'warning',
      message: 'Windows does not allow this name for a file or folder, so players on Windows cannot unpack it.',
      hint: 'Rename it. Avoid the names con, prn, aux, nul, com1 to com9 and lpt1 to lpt9, the characters < > : " | ? * \\, and a dot or space at the end.',
    });
  }
  if (!name.includes(' ') || !STRICT_FOLDERS.includes(topFolder(path))) return undefined;
  const outcome = topFolder(path) === 'ai' ? ' A mission cannot name such a script.' : '';
  return fileDiagnostic(path, {
    code: 'pack/name-with-space',
    severity: 'warning',
    message: `This name contains a space, which fl-base-pack does not accept under ${topFolder(path)}/.${outcome}`,
    hint: `Rename it to ${name.replaceAll(' ', '_')}.`,
  });
}

function withFolders(paths: readonly string[]): string[] {
  const all = new Set(paths);
  for (const path of all) if (path.includes('/')) all.add(path.slice(0, path.lastIndexOf('/')));
  return [...all];
}

export const checkFileNames: PackCheck = (view) => {
  const paths = ownPaths(view);
  const checkFile = (path: string) =>
    checkCapitals(view, path) ??
    checkTextureName(path) ??
    checkSoundPreset(view, path) ??
    checkAssetFolder(view, path) ??
    checkOtherCapitals(path) ??
    checkMeshHasEntity(view, path);
  return [...paths.map(checkFile), ...withFolders(paths).map(checkCharacters)].filter((found) => found !== undefined);
};

export const checkFolders: PackCheck = (view) => {
  // A campaign or rank table may name a file anywhere, and then its folder is in use.
  const named = view.references('file').filter(({ file }) => view.document(file)?.format.id !== 'manifest');
  const used = new Set(['', ...KNOWN_FOLDERS, ...named.map(({ name }) => topFolder(name))]);
  const unknown = new Set(
    ownPaths(view).flatMap((path) => (used.has(topFolder(path)) ? [] : path.slice(0, path.indexOf('/')))),
  );
  return [...unknown].map((folder) => {
    if (foldCase(folder) === 'factions') {
      const message = 'The game ignores factions/, because a pack cannot declare factions.';
      return fileDiagnostic(folder, {
        code: 'pack/factions',
        severity: 'warning',
        message,
        hint: "Declare sides and their allies in each mission's sides list.",
      });
    }
    const meant = nearest(folder, KNOWN_FOLDERS);
    const hint = meant
      ? `Did you mean ${meant}/?`
      : 'Move files that are not for the game to docs/, tools/ or scripts/.';
    return fileDiagnostic(folder, {
      code: 'pack/unknown-folder',
      severity: 'warning',
      message: `The game does not read the folder ${folder}/, so the files in it have no effect.`,
      hint,
    });
  });
};
