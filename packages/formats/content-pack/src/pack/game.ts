import { checkFilledTemplate } from '@fl/campaign/internal';
import {
  type FileTree,
  type Game,
  loadProject as loadAnyProject,
  type Project,
  type ProjectOptions,
  type ProjectView,
} from '@fl/core';
import { expectationsPathOf } from '@fl/flight-model/internal';
import { checkTerrainLayout, checkTileInPack, unreadNeighbours } from '@fl/terrain-tile/internal';
import { checkCampaignFiles, checkCampaignTheaters } from './checks/campaigns';
import type { FileCheck, PackCheck } from './checks/check';
import { checkAnyFile, checkDeck, checkExpectations, checkSeeker, checkTheater } from './checks/definitions';
import { checkPerformance } from './checks/expectations';
import { checkFileNames, checkFolders } from './checks/file-names';
import { checkFrontlines } from './checks/frontlines';
import { checkHiding } from './checks/hiding';
import { checkLicences, checkReuseFile, licensedFiles } from './checks/licences';
import { checkManifest, checkRequiredFiles, hashedFiles } from './checks/manifest';
import { checkEntityMeshes, checkPngTexture, meshChecks, meshInputs } from './checks/meshes';
import { checkMission, checkTemplateSpawns } from './checks/missions';
import { checkScripts } from './checks/scripts';
import { checkRedundantSensors } from './checks/sensors';
import { checkVoiceLine, checkVoiceLines } from './checks/voice-lines';
import { formatOf } from './formats';
import { frontlineInputs } from './frontline-uses';
import { ASSET_KINDS, claims, DEF_FOLDERS, DEF_KINDS, isRoot, namesOf } from './layout';
import { assetLinks } from './links/assets';
import { definitionLinks } from './links/definitions';
import { fileLinks } from './links/files';
import { scriptLinks } from './links/scripts';
import { moveLobe } from './move-lobe';
import { naming } from './naming';
import { renderPath } from './render';
import { priorityOf } from './stack';

// A further check is a function in checks/ and an entry in one of these three lists.

const FILE_CHECKS: readonly FileCheck[] = [
  checkAnyFile,
  checkManifest,
  checkHiding,
  checkSeeker,
  checkRedundantSensors,
  checkDeck,
  checkEntityMeshes,
  checkExpectations,
  checkPerformance,
  checkTheater,
  checkMission,
  checkTemplateSpawns,
  checkFilledTemplate,
  checkCampaignFiles,
  checkCampaignTheaters,
  checkScripts,
  ...meshChecks,
  checkPngTexture,
  checkTileInPack,
  checkFrontlines,
  checkReuseFile,
  checkVoiceLine,
];

const PACK_CHECKS: readonly PackCheck[] = [
  checkRequiredFiles,
  checkFolders,
  checkFileNames,
  checkTerrainLayout,
  checkLicences,
  checkVoiceLines,
];

/** Files that a check needs, but that `claims` skips or treats as leaves. */
const EXTRA_INPUTS: readonly ((view: ProjectView) => readonly string[])[] = [
  hashedFiles,
  licensedFiles,
  meshInputs,
  frontlineInputs,
  unreadNeighbours,
];

function counts(view: ProjectView): Record<string, number> {
  const own = (kind: string) => view.definitions(kind).filter(({ file }) => view.layerOf(file) === 0).length;
  return Object.fromEntries([
    ['files', own('file')],
    ...DEF_KINDS.map((kind) => [DEF_FOLDERS[kind], own(kind)]),
    ...Object.entries({
      meshes: 'mesh',
      flightModels: 'flight-model',
      scripts: 'script',
      textures: 'texture',
      sounds: 'audio',
    }).map(([label, kind]) => [label, own(kind)]),
  ]);
}

/** A Fighters Legacy content pack, as a project. */
export const game: Game = {
  id: 'fighters-legacy',
  title: 'Fighters Legacy content pack',
  isRoot,
  priorityOf,
  claims,
  formatOf,
  testsOf: (path) => [expectationsPathOf(path)],
  namesOf,
  naming,
  links: {
    ...Object.fromEntries(DEF_KINDS.map((kind) => [kind, definitionLinks(kind)])),
    ...Object.fromEntries(ASSET_KINDS.map((kind) => [kind, assetLinks(kind)])),
    script: scriptLinks,
    file: fileLinks,
  },
  alsoRead: (view) => EXTRA_INPUTS.flatMap((inputs) => inputs(view)),
  checkFile: (document, view) => FILE_CHECKS.flatMap((check) => check(document, view)),
  fixFor: moveLobe,
  checkProject: (view) => PACK_CHECKS.flatMap((check) => check(view)),
  counts,
  render: (view) => renderPath('', view),
  renderPath,
};

/**
 * Reads and checks a pack. Names also resolve in the `base` packs, which are ordered by the priority in their
 * manifests.
 *
 * @example
 * ```js
 * import { loadProject } from '@fl/content-pack';
 * import { folderTree } from '@fl/core/node';
 *
 * const pack = await loadProject(folderTree('test-corpus/fighters-legacy'));
 * console.log(pack.diagnostics.length);
 * // → 0
 * ```
 */
export function loadProject(tree: FileTree, options: ProjectOptions = {}): Promise<Project> {
  return loadAnyProject(tree, { ...options, game });
}
