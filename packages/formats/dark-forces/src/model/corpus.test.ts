import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { openArchive } from '@fl/archive';
import { describe, expect, it } from 'vitest';
import { corpus, filesIn, hasCorpus } from '../../../../../test-corpus.fixture';
import { floorArea, objectionsTo, readGlb } from '../../../tfem/src/model/glb.fixture';
import { lev } from '../index';
import { drawLevel } from './glb';

const shoelace = (edges) => Math.abs(edges.reduce((sum, [[x0, z0], [x1, z1]]) => sum + x0 * z1 - x1 * z0, 0) / 2);

/** Adds up many thin lines across a sector. Unlike the shoelace formula, that holds where walls cross. */
function scanned(edges, lines = 200) {
  const levels = [...new Set(edges.map(([[, z]]) => z))].sort((a, b) => a - b);
  let area = 0;
  for (let line = 0.5; line < lines * (levels.length - 1); line++) {
    const band = Math.floor(line / lines);
    const step = (levels[band + 1] - levels[band]) / lines;
    const z = levels[band] + (line % lines) * step;
    const met = edges.filter(([from, to]) => from[1] > z !== to[1] > z);
    const xs = met.map(([[x0, z0], [x1, z1]]) => x0 + ((x1 - x0) * (z - z0)) / (z1 - z0)).sort((a, b) => a - b);
    for (let at = 1; at < xs.length; at += 2) area += (xs[at] - xs[at - 1]) * step;
  }
  return area;
}

describe.skipIf(!hasCorpus)('real levels in 3D', () => {
  const paths = filesIn(join(corpus, 'jedi-engine/dark-forces'), /\.gob(\.gz)?$/i);
  it.each(paths.map((path) => [basename(path), path]))('%s', { timeout: 120_000 }, async (_, path) => {
    const archive = openArchive(readFileSync(path));
    const findFile = async (name) =>
      archive.read(name).then(
        (bytes) => ({ path: name, bytes }),
        () => undefined,
      );
    const name = (await archive.list()).find((entry) => /\.lev$/i.test(entry));
    const level = lev.parse(await archive.read(name));
    const companion = (extension) => findFile(name.slice(0, -4) + extension);
    const { files } = await drawLevel(level, { stem: 'out', companion, findFile });
    expect(await objectionsTo(files[0].bytes)).toEqual([]);

    const glb = readGlb(files[0].bytes);
    const wrong = level.value.sectors.flatMap(({ walls, vertices }, index) => {
      const edges = walls.map(({ left, right }) => [vertices[left], vertices[right]]);
      const area = floorArea(glb.trianglesOf(index));
      const isNear = (expected) => Math.abs(area - expected) <= 0.02 + 1e-4 * expected;
      return isNear(shoelace(edges)) || isNear(scanned(edges)) ? [] : [{ index, area, expected: scanned(edges) }];
    });
    expect(wrong).toEqual([]);
  });
});
