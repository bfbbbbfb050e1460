import type { Frozen } from '@fl/core';
import { type Path, type Value, valueAt } from '@fl/core';
import type { Sound } from '@fl/core/format';
import { fieldAt } from '@fl/core/schema';
import { isDefault } from './defaults';
import { FLAG_BITS, type GameName, type NamedFlags, UNNAMED_BITS } from './flags';
import type { Report } from './report';
import { schema, type TfemMap } from './schema';

const FEATURE_SETS = ['Dark Forces', 'Outlaws', 'TFE'] as const;

/** The feature set, in its usual letter case. */
export function featureSetOf(map: Sound<Frozen<TfemMap>>): (typeof FEATURE_SETS)[number] | undefined {
  return FEATURE_SETS.find((name) => name.toLowerCase() === map.Header?.FeatureSet?.toLowerCase());
}

const paths = (list: string): Path[] => list.match(/\S+/g)?.map((path) => path.split('.')) ?? [];

/** What each game has no use for. A Dark Forces map keeps its palette and music in the header, so those pass. */
const IGNORED = {
  'Dark Forces': {
    map: paths('Header.Colormaps'),
    sector: paths(`VerticalAdjoin Lighting.Palette Lighting.Colormap Physics
      Floor.Texture.Angle Floor.Overlay Floor.Slope Ceiling.Texture.Angle Ceiling.Overlay Ceiling.Slope`),
    wall: paths('DAdjoin'),
  },
  Outlaws: { map: paths('Frames'), sector: paths('Lighting.MasterOnAmbient Floor.HeightOffset'), wall: [] },
};

function checkGame(map: Sound<Frozen<TfemMap>>, game: GameName, report: Report<'tfem/ignored-feature'>): void {
  const flagsOf = (owner: 'sector' | 'wall') => new Set([...FLAG_BITS[game][owner].flat(), UNNAMED_BITS[game]]);
  const known = { sector: flagsOf('sector'), wall: flagsOf('wall') };
  const note = (path: Path): void => {
    const message = `The ${game} feature set ignores ${path.at(-1)}, so it has no effect.`;
    report.warning('tfem/ignored-feature', { path, key: true }, message, {
      hint: 'Remove it, or set FeatureSet to "TFE".',
    });
  };
  const visit = (kind: 'map' | 'sector' | 'wall', owner: object | undefined, at: Path): void => {
    for (const steps of IGNORED[game][kind]) {
      const value = valueAt(owner, steps);
      if (value !== undefined && !isDefault(fieldAt(schema.root, [...at, ...steps]), value as Value))
        note([...at, ...steps]);
    }
    const flags = valueAt(owner, ['Flags']) as NamedFlags | undefined;
    for (const name in flags) if (kind !== 'map' && flags[name] && !known[kind].has(name)) note([...at, 'Flags', name]);
  };
  visit('map', map, []);
  for (const [index, sector] of (map.Sectors ?? []).entries()) {
    visit('sector', sector, ['Sectors', index]);
    for (const [at, wall] of (sector?.Walls ?? []).entries()) visit('wall', wall, ['Sectors', index, 'Walls', at]);
    const raised = sector?.Vertices?.findIndex((vertex) => vertex?.length === 3) ?? -1;
    if (raised < 0) continue;
    const message = `The ${game} feature set ignores the Y of a vertex, so it has no effect.`;
    const hint = 'Write only X and Z, or set FeatureSet to "TFE".';
    report.warning('tfem/ignored-feature', ['Sectors', index, 'Vertices', raised], message, { hint });
  }
}

/** Reports what the map's feature set ignores. */
export function checkFeatures(map: Sound<Frozen<TfemMap>>, report: Report<'tfem/ignored-feature'>): void {
  const featureSet = featureSetOf(map);
  if (featureSet && featureSet !== 'TFE') checkGame(map, featureSet, report);
}
