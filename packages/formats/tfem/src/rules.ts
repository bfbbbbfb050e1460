import { type Path, valueAt } from '@fl/core';
import { nearest, type Sound, type Subject, show } from '@fl/core/format';
import type { Code } from './codes';
import { checkFeatures, featureSetOf } from './features';
import { checkHinge, checkIndex, checkPlan, type MapCode, reportIndex } from './plan/check';
import { describeOutside, encloses, type PlanSector, spans } from './plan/plan';
import { PATHS, planOfSector, positionOf } from './plan-of';
import { checkPlayable } from './playable';
import type { Report } from './report';
import type { MapObject, Sector, TfemMap } from './schema';
import type { TfemReading } from './syntax/syntax';

export type MapSubject = Subject<TfemMap, TfemReading>;
type AssetList = 'Textures' | 'Pods' | 'Sprites' | 'Frames' | 'Sounds';

export const WALL_TEXTURES = ['TextureMid', 'TextureTop', 'TextureBot', 'TextureOverlay'] as const;

/** The list that an object's `Data` points into, by its class. */
export const ASSETS_OF_CLASS: ReadonlyMap<string, Exclude<AssetList, 'Textures'> | undefined> = new Map([
  ['SPIRIT', undefined],
  ['SAFE', undefined],
  ['3D', 'Pods'],
  ['SPRITE', 'Sprites'],
  ['FRAME', 'Frames'],
  ['SOUND', 'Sounds'],
]);

/** Whether a list lost an item, or is not a list at all. */
function isDamaged({ reading }: MapSubject, path: Path): boolean {
  const list = valueAt(reading?.value, path);
  return list !== undefined && (!Array.isArray(list) || (reading?.isDamaged(list) ?? false));
}

/** The geometry of a map, which knows where it cannot be trusted. */
export function planOf(subject: MapSubject): PlanSector[] {
  const hasLostSector = isDamaged(subject, ['Sectors']);
  return (subject.value.Sectors ?? []).map((sector, index) => {
    const plan = planOfSector(sector);
    const isBad = (path: Path) => valueAt(sector, path) === undefined && subject.has(['Sectors', index, ...path]);
    plan.isDamaged ||=
      hasLostSector ||
      ['Vertices', 'Walls'].some((key) => isDamaged(subject, ['Sectors', index, key])) ||
      ['Floor', 'Ceiling'].some((key) => isBad([key, 'Height']));
    return plan;
  });
}

function sizeOf(subject: MapSubject, path: Path): number {
  return isDamaged(subject, path) ? Infinity : ((valueAt(subject.value, path) as unknown[] | undefined)?.length ?? 0);
}

function checkIndices(
  subject: MapSubject,
  sector: Sound<Sector>,
  path: Path,
  plan: PlanSector[],
  report: Report<Code>,
): void {
  const textures = sizeOf(subject, ['Textures']);
  const texture = (index: number | undefined, ...steps: Path) =>
    checkIndex(report, index, textures, 'texture', () => [...path, ...steps, 'Index']);
  for (const side of ['Floor', 'Ceiling'] as const) {
    const flat = sector[side];
    for (const key of ['Texture', 'Overlay'] as const) texture(flat?.[key]?.Index, side, key);
    const { Sector = -1, Wall = -1 } = flat?.Slope ?? {};
    const slopePath = [...path, side, 'Slope'];
    checkHinge(plan, [Sector, Wall], report, [
      [...slopePath, 'Sector'],
      [...slopePath, 'Wall'],
    ]);
  }
  for (const [at, wall] of (sector.Walls ?? []).entries()) {
    for (const key of WALL_TEXTURES) texture(wall?.[key]?.Index, 'Walls', at, key);
  }
  checkIndex(report, sector.VerticalAdjoin, sizeOf(subject, ['Sectors']), 'sector', () => [...path, 'VerticalAdjoin']);
  for (const key of ['Palette', 'Colormap'] as const) {
    const size = Math.max(1, sizeOf(subject, ['Header', `${key}s`]));
    checkIndex(report, sector.Lighting?.[key], size, key.toLowerCase(), () => [...path, 'Lighting', key]);
  }
}

function checkSlopeFlags(sector: Sound<Sector>, path: Path, report: Report<Code>): void {
  for (const side of ['Floor', 'Ceiling'] as const) {
    const slope = sector[side]?.Slope;
    const isFlagged = sector.Flags?.[`Sloped${side}`] === true;
    if (isFlagged && !slope) {
      const message = `Sloped${side} is set, but ${side} has no Slope block, so it stays flat.`;
      report.warning('tfem/slope-flag', [...path, 'Flags', `Sloped${side}`], message, {
        hint: 'Add a Slope block, or remove the flag.',
      });
    } else if (!isFlagged && (slope?.Sector ?? -1) >= 0) {
      const message = `${side} has a Slope, but the flag Sloped${side} is not set, so it stays flat.`;
      report.warning('tfem/slope-flag', [...path, side, 'Slope'], message, {
        hint: `Add Sloped${side}: true to Flags.`,
      });
    }
  }
}

function checkObject(
  subject: MapSubject,
  object: Sound<MapObject>,
  path: Path,
  parent: PlanSector,
  report: Report<Code>,
): void {
  const { Class, Data = 0 } = object;
  const featureSet = featureSetOf(subject.value);
  const assets = featureSet === 'Outlaws' ? undefined : ASSETS_OF_CLASS.get(Class?.toUpperCase() ?? '');
  const size = assets ? sizeOf(subject, [assets]) : 0;
  if (assets && (Data < 0 || Data >= size)) {
    reportAsset(report, Data, size, assets, [...path, 'Data']);
  } else if (featureSet === 'Dark Forces' && Class !== undefined) checkClass(Class, [...path, 'Class'], report);

  const [x, y, z] = positionOf(object);
  const where = [...path, 'Physics', 'Position'];
  const isInvalid = !object.Physics?.Position && subject.has(where);
  if (parent.isDamaged || isInvalid || (spans(parent, y) && encloses(parent, x, z))) return;
  const message = `The object is ${describeOutside(parent, [x, y, z])} of sector ${path[1]}, which lists it. The game may drop it.`;
  report.warning('map/object-outside', where, message, {
    hint: 'Move the object into this sector, or list it in the sector that contains it.',
  });
}

/** Reports an object's data that is not a position in its list of `count` assets. Nothing is lost with a sound. */
export function reportAsset(report: Report<MapCode>, data: number, count: number, list: string, path: Path): void {
  const what = list.slice(0, -1).toLowerCase();
  if (what === 'sound') reportIndex(report, 'warning', data, count, what, path, 'The object makes no sound.');
  else reportIndex(report, 'error', data, count, what, path, 'The game drops the object.');
}

/** Reports a class of object that Dark Forces does not have. */
export function checkClass(name: string, path: Path, report: Report<'map/unknown-class'>): void {
  if (ASSETS_OF_CLASS.has(name.toUpperCase())) return;
  const classes = [...ASSETS_OF_CLASS.keys()];
  report.warning('map/unknown-class', path, `Dark Forces has no class ${show(name)}, so the object does not appear.`, {
    suggestion: nearest(name, classes),
    hint: `Use one of: ${classes.join(', ')}.`,
  });
}

export function check(subject: MapSubject, report: Report<Code>): void {
  const { Header, Sectors = [] } = subject.value;
  const featureSet = featureSetOf(subject.value);
  if ((Header?.Version ?? 1) > 1) {
    const message = `The map uses TFEM ${Header?.Version}, but fl knows only 1.0. The new parts are kept, but not checked.`;
    report.warning('tfem/newer-version', ['Header', 'Version'], message, {
      hint: 'Update fl, if a newer release is available.',
    });
  }
  const plan = planOf(subject);
  checkPlan(plan, PATHS, report, { isDarkForces: featureSet === 'Dark Forces' });
  checkFeatures(subject.value, report);
  checkPlayable(subject.value, plan, report);
  for (const [index, sector = {}] of Sectors.entries()) {
    const path = ['Sectors', index];
    checkIndices(subject, sector, path, plan, report);
    if (featureSet !== 'Dark Forces') checkSlopeFlags(sector, path, report);
    for (const [at, object] of (sector.Objects ?? []).entries()) {
      if (object) checkObject(subject, object, [...path, 'Objects', at], plan[index] as PlanSector, report);
    }
  }
}
