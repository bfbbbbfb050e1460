import type { Path, RenderOptions } from '@fl/core';
import { Confidence, defineFormat, type FormatWith } from '@fl/core/format';
import { listObjects } from './convert/objects';
import { countPlan } from './plan/check';
import { drawPlan } from './plan/draw';
import { PATHS, positionOf } from './plan-of';
import { isPlayer } from './playable';
import { positions } from './positions';
import { check, type MapSubject, planOf } from './rules';
import { type FilledMap, schema, type TfemMap } from './schema';
import { syntax } from './syntax/syntax';

function render(subject: MapSubject, { layer }: RenderOptions): string {
  const { value: map, document } = subject;
  const objectAt = ([, sector, list, index]: Path) =>
    list === 'Objects' && index !== undefined
      ? positionOf(map.Sectors?.[sector as number]?.Objects?.[index as number])
      : undefined;
  return drawPlan({
    title: map.Header?.DisplayName || map.Header?.SlotName || 'Map',
    file: document.path,
    sectors: planOf(subject),
    objects: listObjects(map).map(({ object, sector, index }) => ({
      position: positionOf(object),
      sector,
      label: object.Logic?.[0]?.Name ?? object.Class ?? '',
      isPlayer: isPlayer(object),
      source: { path: ['Sectors', sector, 'Objects', index] },
    })),
    diagnostics: document.diagnostics,
    paths: PATHS,
    objectAt,
    layer,
  });
}

/**
 * The format of a map for The Force Engine (`.tfem`). Besides `parse`, it has `stringify`, `resolve`, `symbols`,
 * `counts` and `render`.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { tfem } from '@fl/tfem';
 *
 * const map = tfem.parse(readFileSync('test-corpus/force-engine/quarry.tfem'));
 * console.log(tfem.counts(map).sectors);
 * // → 3
 * ```
 */
export const tfem: FormatWith<'stringify' | 'resolve' | 'symbols' | 'counts' | 'render', TfemMap, FilledMap> =
  defineFormat({
    id: 'tfem',
    title: 'The Force Engine map',
    extensions: ['.tfem'],
    syntax,
    schema,
    idKeys: ['Id', 'Name'],
    positions,
    detect({ name, text }) {
      if (name !== '') return Confidence.certain;
      return /\bFeatureSet[ \t]*:/i.test(text) ? Confidence.content : Confidence.none;
    },
    check,
    resolve: (subject) => schema.resolve(subject) as FilledMap,
    counts: (subject) => ({
      ...countPlan(planOf(subject)),
      textures: subject.value.Textures?.length ?? 0,
      objects: listObjects(subject.value).length,
    }),
    render,
  });
