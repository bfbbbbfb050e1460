import type { Document, ProjectView } from '@fl/core';
import { diagnose, foldCase, locate, type Reporter, show } from '@fl/core/format';
import { entityDef } from '@fl/entity-def';
import { isBuiltinId, splitDefId } from '@fl/fighters-common';
import { flightExpectations, flightModel } from '@fl/flight-model';
import { modelPathOf } from '@fl/flight-model/internal';
import { mission } from '@fl/mission';
import { manifest, playlist, theater } from '@fl/pack-config';
import { sensorDef } from '@fl/sensor-def';
import { weaponDef } from '@fl/weapon-def';
import type { Code } from '../../codes';
import { checkLoadLimit } from '../../load-limit';
import { FOLDER_FORMATS } from '../formats';
import { isInPlace, isReadFrom, topFolder } from '../layout';
import { assetDocument, isOf, namedAt, terrainsOf, validDefinition } from '../lookup';
import { stackOf } from '../stack';
import { checkOf, type FileCheck } from './check';

const NAMESPACED = ['entity', 'weapon', 'sensor', 'airport'];
const PLAYLIST = 'data/playlist.toml';
const FILE_START = { start: 0, end: 0 };

function checkNamespaces(document: Document, view: ProjectView, report: Reporter<Code>): void {
  const { own, bases } = view.memo(stackOf);
  for (const { role, kind, name: id, path } of document.format.symbols?.(document) ?? []) {
    if (role !== 'definition' || !NAMESPACED.includes(kind) || /[/\\]/.test(id)) continue;
    if (kind === 'airport' && id === 'builtin:airfield') {
      const message = 'The built-in airfield has this id and loads first, so the game skips this airport.';
      report.warning('pack/duplicate-id', path, message, { hint: 'Give this airport a different id.' });
      continue;
    }
    const { namespace, name } = splitDefId(id);
    // An id in a base's namespace replaces the base's definition, and a bare airport id replaces a real airport.
    const isMeant =
      namespace === undefined
        ? kind === 'airport' && /^[A-Z0-9]{4}$/.test(id)
        : own?.namespace === undefined ||
          [own, ...bases].some((pack) => foldCase(pack.namespace ?? '') === foldCase(namespace));
    if (isMeant) continue;
    const problem =
      namespace === undefined ? 'has no namespace' : `is not in this pack's namespace, ${show(own?.namespace)}`;
    const advice =
      namespace === undefined || isBuiltinId(id)
        ? ''
        : ' To replace a definition in another pack, add that pack with --base.';
    report.warning('pack/foreign-id', path, `The id ${show(id)} ${problem}. The game loads it, but logs a warning.`, {
      hint: `Write ${show(`${own?.namespace ?? '<namespace>'}:${name}`)} here and in every reference to it.${advice}`,
    });
  }
}

function checkPlace(document: Document, view: ProjectView, report: Reporter<Code>): void {
  const { format, path } = document;
  const folder = [...FOLDER_FORMATS].find(([, expected]) => expected === format)?.[0];
  const isMisplaced =
    format === playlist ? foldCase(path) !== PLAYLIST : folder !== undefined && !isReadFrom(folder, path);
  if (!isMisplaced) return;
  const uses = (format.symbols?.(document) ?? []).flatMap(({ role, kind, name }) =>
    role === 'definition' && !view.definitions(kind, name).some(isInPlace) ? view.references(kind, name) : [],
  );
  const isInSubfolder = folder === topFolder(path);
  const place = folder ? `${folder}/` : PLAYLIST;
  report[uses.length > 0 ? 'error' : 'warning'](
    'pack/misplaced-file',
    FILE_START,
    `The game only reads a ${format.title} from ${place}${isInSubfolder ? ' itself, not from a subfolder' : ''}, so it ignores this file.`,
    {
      hint: `Move the file to ${place}.`,
      related: namedAt(view, uses),
    },
  );
}

/** A campaign may name any file by its path. Otherwise the game finds a mission by adding `.yaml` to its name. */
function checkMissionExtension({ format, path }: Document, view: ProjectView, report: Reporter<Code>): void {
  if (format !== mission || !/\.yml$/i.test(path)) return;
  if (view.references('file', path).some(({ file }) => view.document(file)?.format !== manifest)) return;
  const message = 'The game only looks for missions that end in .yaml, so it ignores this file.';
  report.warning('pack/misplaced-file', FILE_START, message, { hint: 'Change .yml to .yaml.' });
}

/** Which of the game's size limits applies to a file that does not check its own size. */
function loadLimitKind({ format, path }: Document): 'TOML' | 'YAML' | 'terrain' | undefined {
  if (format.extensions.includes('.toml')) return 'TOML';
  if (format.extensions.includes('.yaml')) return 'YAML';
  return topFolder(path) === 'terrain' ? 'terrain' : undefined;
}

/** The checks for every TOML file, YAML file and terrain tile. Other assets check their own size. */
export const checkAnyFile: FileCheck = (document, view) =>
  diagnose<unknown, Code>(document, (report) => {
    const kind = loadLimitKind(document);
    if (kind) checkLoadLimit(document, kind, report);
    if (kind === 'YAML') checkMissionExtension(document, view, report);
    if (kind !== 'TOML') return;
    checkNamespaces(document, view, report);
    checkPlace(document, view, report);
  });

export const checkSeeker = checkOf(weaponDef, ({ document, value }, view, report) => {
  const table = value.seeker ? 'seeker' : 'guidance';
  const sensor = validDefinition(view, sensorDef, 'sensor', value[table]?.sensor_id);
  const sight = sensor && sensorDef.resolve(sensor).search?.max_range_m;
  const { max_range_m, standoff_range_m } = weaponDef.resolve(document).performance ?? {};
  const reach = max_range_m ?? standoff_range_m;
  if (!sensor || sight === undefined || reach === undefined || sight >= reach / 4) return;
  const message = `The seeker's range is only ${Math.floor((100 * sight) / reach)}% of the weapon's range, so it cannot see the target for most of a long shot.`;
  report.warning('pack/short-seeker', [table, 'sensor_id'], message, {
    hint: "Check both ranges. A seeker usually sees at least a quarter of the weapon's range.",
    related: [{ ...locate(sensor, ['search', 'max_range_nm']), message: "The seeker's range is set here." }],
  });
});

export const checkDeck = checkOf(entityDef, ({ value }, view, report) => {
  const model = value.deck && assetDocument(view, 'flight-model', value.entity?.flight_model);
  if (!isOf(flightModel, model) || !model.ok || model.value.aircraft.type === 'vessel') return;
  const message = `This entity has a flight deck, but its flight model has the type ${show(model.value.aircraft.type)}, so it does not stay on the water.`;
  report.warning('pack/deck-without-vessel', ['entity', 'flight_model'], message, {
    hint: 'Give it a flight model of type "vessel".',
  });
});

export const checkExpectations = checkOf(flightExpectations, ({ document: { path } }, view, report) => {
  const model = modelPathOf(path);
  if (model !== undefined && view.find(model)) return;
  const hint = 'Name this file <model>.expect.toml, and put it in the same folder as <model>.toml.';
  report.error(
    'pack/orphan-expectations',
    FILE_START,
    "No flight model matches this file's name, so these expectations cannot be tested.",
    {
      hint,
    },
  );
});

export const checkTheater = checkOf(theater, ({ value }, view, report) => {
  const terrain = value.theater?.terrain;
  if (!terrain || view.memo(terrainsOf).has(foldCase(terrain))) return;
  report.warning(
    'pack/missing-terrain',
    ['theater', 'terrain'],
    `There are no tiles in terrain/${foldCase(terrain)}/, so the game generates the ground.`,
    {
      hint: 'Add tiles for this terrain, or use the default terrain, "world".',
    },
  );
});
