import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { openArchive } from '@fl/archive';
import { type Level, lvb, lvt, obt } from '@fl/outlaws';
import { readJson, type Suite } from '../suite';

/** No whole real level is known, so the references are written from the formats' descriptions. */
const samples: Suite = {
  name: 'sample Outlaws level',
  corpus: 'samples',
  async run(root, comparison) {
    const read = (name: string): Uint8Array => readFileSync(join(root, 'outlaws', name));
    const level = readJson<Level>(root, 'reference/outlaws/RANCH.LVT.json');
    const objects = readJson(root, 'reference/outlaws/RANCH.OBT.json');
    comparison.compare('RANCH.LVT', lvt.parse(read('RANCH.LVT')).value, level);
    comparison.compare('RANCH.OBT', obt.parse(read('RANCH.OBT')).value, objects);

    const archive = openArchive(read('ranch.lab'));
    const binary = await archive.read('RANCH.LVB');
    comparison.compare('ranch.lab/RANCH.LVB', lvb.parse(binary).value, level);
    comparison.compare('ranch.lab/RANCH.LVB', { written: [...lvb.stringify(level)] }, { written: [...binary] });
    comparison.compare('ranch.lab/RANCH.OBT', obt.parse(await archive.read('RANCH.OBT')).value, objects);
  },
};

const COUNTS = {
  palettes: 'PALETTES',
  colormaps: 'CMAPS',
  shades: 'SHADES',
  textures: 'TEXTURES',
  sectors: 'NUMSECTORS',
};

function summarise(bytes: Uint8Array): object {
  const document = lvt.parse(bytes);
  const level = lvt.resolve(document);
  const walls = level.sectors.flatMap((sector) => sector.walls);
  const vertices = level.sectors.flatMap((sector) => sector.vertices);
  const lists = Object.keys(COUNTS) as (keyof typeof COUNTS)[];
  // A count is syntax, not value, so it is taken from the line that the parser found for the list.
  const declared = (key: keyof typeof COUNTS): number => {
    const { start, end } = document.node([key])?.key ?? {};
    return Number(document.text.slice(start, end).replace(COUNTS[key], ''));
  };
  const range = (axis: number): number[] => {
    const values = vertices.map((vertex) => vertex[axis] ?? 0);
    return [Math.min(...values), Math.max(...values)];
  };
  return {
    declared: Object.fromEntries(lists.map((key) => [key, declared(key)])),
    present: {
      ...Object.fromEntries(lists.map((key) => [key, level[key].length])),
      vertices: vertices.length,
      walls: walls.length,
    },
    adjoins: walls.filter(({ adjoin }) => adjoin !== -1).length,
    sectorId: level.sectors[0]?.id,
    sectorFlagsUnsigned: level.sectors[0]?.flags,
    wallFlagSums: [0, 1].map((word) => walls.reduce((sum, { flags }) => sum + (flags[word] ?? 0), 0)),
    bounds: { x: range(0), z: range(1) },
  };
}

const excerpt: Suite = {
  name: 'real Outlaws excerpt',
  corpus: 'outside',
  run(root, comparison) {
    const folder = join(root, 'jedi-engine/outlaws/canyon-excerpt');
    const {
      file,
      bytes: _,
      sha256: __,
      ...reference
    } = readJson<{ file: string; bytes: number; sha256: string }>(folder, 'reference.json');
    comparison.compare(file, summarise(readFileSync(join(folder, file))), reference);
  },
};

export const suites: Suite[] = [samples, excerpt];
