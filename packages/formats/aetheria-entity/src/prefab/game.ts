import type { Diagnostic, Document, Game, ProjectView } from '@fl/core';
import { diagnose, show, subjectOf } from '@fl/core/format';
import { sha256 } from '@fl/core/hash';
import type { Code } from '../codes';
import type { PrefabPackage } from '../lower/envelope';
import { aetheriaPrefab, PREFAB_EXTENSION } from './format';

const ARTIFACTS = 'artifacts';
const WRITE_AGAIN = 'Run fl aetheria lower again. It rewrites every file that is missing or different.';

export const isPackagePath = (path: string): boolean =>
  !path.includes('/') && path.toLowerCase().endsWith(PREFAB_EXTENSION);

const assetsOf = (document: Document<PrefabPackage>) => subjectOf(document).value.Assets ?? [];

function artifactPaths(view: ProjectView): string[] {
  return view
    .documentsOf(aetheriaPrefab)
    .flatMap((document) => assetsOf(document).flatMap((asset) => asset?.Metadata?.path ?? []));
}

/** Variants share most artifacts, so each is hashed once. For `view.memo`. */
function artifactHashes(view: ProjectView): Map<string, string | undefined> {
  const hashOf = (bytes: Uint8Array | undefined) => bytes && sha256(bytes);
  return new Map([...new Set(artifactPaths(view))].map((path) => [path, hashOf(view.bytes(path))]));
}

function checkArtifacts(document: Document<PrefabPackage>, view: ProjectView): Diagnostic[] {
  const assets = assetsOf(document);
  return diagnose<PrefabPackage, Code>(document, (report) => {
    if (assets.length > 0 && !view.paths().some((path) => path.startsWith(`${ARTIFACTS}/`))) {
      const message = `There is no ${ARTIFACTS} folder next to the package, so fl did not check the files that the package needs.`;
      report.warning('aetheria/prefab-artifact', ['Assets'], message, {
        hint: `Put the ${ARTIFACTS} folder next to the package. No change is needed if its files are already published.`,
      });
      return;
    }
    for (const [index, asset] of assets.entries()) {
      if (!asset?.Metadata || asset.ContentHash === undefined) continue;
      const { path = '' } = asset.Metadata;
      const where = ['Assets', index, 'Metadata', 'path'];
      const hash = view.memo(artifactHashes).get(path);
      if (view.find(path) === undefined)
        report.error(
          'aetheria/prefab-artifact',
          where,
          `The ${asset.Role} file ${show(path)} is missing, so the package is incomplete.`,
          {
            hint: WRITE_AGAIN,
          },
        );
      else if (hash !== undefined && hash !== asset.ContentHash)
        report.error(
          'aetheria/prefab-artifact',
          where,
          `The file of this ${asset.Role} does not match its hash, so it is damaged or was edited.`,
          { hint: WRITE_AGAIN },
        );
    }
  });
}

/** Checks a folder of prefab packages together with the artifacts that they share. Pass it to `loadProject`. */
export const game: Game = {
  id: 'aetheria',
  title: 'Aetheria prefab packages',
  isRoot: (paths) => paths.some(isPackagePath),
  sharesFolder: true,
  ownFolder: ARTIFACTS,
  claims: isPackagePath,
  formatOf: ({ path }) => (isPackagePath(path) ? aetheriaPrefab : undefined),
  links: {},
  alsoRead: artifactPaths,
  checkFile: (document, view) =>
    document.format.id === aetheriaPrefab.id ? checkArtifacts(document as Document<PrefabPackage>, view) : [],
};
