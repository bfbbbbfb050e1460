import type { Diagnostic, Document, ProjectView } from '@fl/core';
import { diagnose, fileDiagnostic, nearest, show } from '@fl/core/format';
import { addToGroup } from '@fl/core/internal';
import type { Code } from '../codes';
import { damageOf } from './damage';
import { ASSET_KINDS, ASSETS, type AssetKind, fileNameOf, foldAsset, isStock, kindOfFile, stockNames } from './kinds';
import { readModelHeader } from './model';
import { type AssetUse, usesIn } from './uses';

const MOST_SUGGESTIONS = 50;
const REMEDY = 'Correct the name, add the file to the mod, or name the folder or GOB that contains it with --base.';
const REMEDY_IF_UNUSED = 'No change is needed now. Before you use it, add the file to the mod.';

/**
 * Whether there is any sign of the files around a level: a base, an asset, a level list, or a stock name. Without
 * one, a LEV, O and INF are being checked apart from their mod, and every name in them would be a false alarm.
 */
export function hasModFiles(view: ProjectView): boolean {
  const isSign = (path: string): boolean => view.layerOf(path) !== 0 || !!kindOfFile(path) || /jedi\.lvl$/i.test(path);
  return (
    view.paths().some(isSign) ||
    ASSET_KINDS.some((kind) => view.references(kind).some(({ name }) => isStock(kind, name)))
  );
}

function isFound(view: ProjectView, kind: AssetKind, name: string): boolean {
  return view.isDefined(kind, name) || isStock(kind, name) || view.find(name) !== undefined;
}

function nameNear(view: ProjectView, kind: AssetKind, name: string): string | undefined {
  const { extension } = ASSETS[kind];
  const stemOf = (file: string): string => file.toLowerCase().replace(/\.[^.]*$/, '');
  const stems = [...view.definitions(kind).map((file) => file.name), ...stockNames(kind)].map(stemOf);
  // Compare without the shared extension, which would make short names look similar.
  const stem = stems.includes(stemOf(name)) ? stemOf(name) : nearest(stemOf(name), stems);
  const file = stem && `${stem}.${extension}`;
  return name === name.toLowerCase() ? file : file?.toUpperCase();
}

/** Reports each file that a document names and the game will not find, at its first use. */
export function checkAssetsOf(document: Document, view: ProjectView): Diagnostic[] {
  const missing = new Map<string, AssetUse[]>();
  for (const use of usesIn(document)) {
    const file = foldAsset(use.kind, use.name);
    if (!isFound(view, use.kind, use.name)) addToGroup(missing, file, use);
  }
  if (missing.size === 0 || !view.memo(hasModFiles)) return [];
  return diagnose<unknown, Code>(document, (report) => {
    for (const [index, uses] of [...missing.values()].entries()) {
      const { kind, name, path, range, isUnused } = uses.find((use) => !use.isUnused) ?? (uses[0] as AssetUse);
      const outcome = isUnused ? 'but nothing in the level uses it' : `so ${ASSETS[kind].without}`;
      const others = uses.length > 1 ? ` The name appears ${uses.length} times.` : '';
      const message = `The ${kind} ${show(name)} is not in the mod or in the game's own files, ${outcome}.${others}`;
      const suggestion = index < MOST_SUGGESTIONS ? nameNear(view, kind, name) : undefined;
      const details = { suggestion, unresolved: name, hint: isUnused ? REMEDY_IF_UNUSED : REMEDY };
      report[isUnused ? 'info' : 'warning']('dark-forces/missing-asset', { path, ...range }, message, details);
    }
  });
}

/** The textures of the project's own models, by the model's path. */
export function modelTextures(view: ProjectView): Map<string, string[]> {
  return new Map(
    view.definitions('model').map(({ file }) => [file, readModelHeader(view.bytes(file) ?? new Uint8Array()).textures]),
  );
}

function checkModel(view: ProjectView, path: string): Diagnostic[] {
  const severity = view.references('model', fileNameOf(path)).length > 0 ? 'warning' : 'info';
  const names = [...new Set(view.memo(modelTextures).get(path))].filter((name) => !isFound(view, 'texture', name));
  return names.map((name) => ({
    ...fileDiagnostic(path, {
      code: 'dark-forces/missing-asset' satisfies Code,
      severity,
      message: `The model's texture ${show(name)} is not in the mod or in the game's own files, so ${ASSETS.texture.without}.`,
      hint: REMEDY,
    }),
    unresolved: name,
  }));
}

/** Reports the project's own assets that are damaged, and the textures that are missing for its models. */
export function checkAssetFiles(view: ProjectView): Diagnostic[] {
  return view.paths().flatMap((path) => {
    const kind = kindOfFile(path);
    // A file that a format reads has diagnostics of its own.
    const bytes = kind && view.layerOf(path) === 0 && !view.document(path) && view.bytes(path);
    if (!kind || !bytes) return [];
    const damage = damageOf(kind, bytes);
    if (!damage) return kind === 'model' ? checkModel(view, path) : [];
    return fileDiagnostic(path, {
      code: 'dark-forces/damaged-asset' satisfies Code,
      severity: 'warning',
      message: `The ${kind} is damaged: ${damage}.`,
      hint: 'Export it again, or replace it with an intact copy.',
    });
  });
}
