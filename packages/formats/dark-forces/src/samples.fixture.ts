import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { tfem } from '@fl/tfem';
import { samples } from '../../../../test-corpus.fixture';
import { conversions, lev, o } from './index';

const sample = (path) => readFileSync(join(samples, 'force-engine', path), 'utf8');

export const [LEV, O, INF] = ['LEV', 'O', 'INF'].map((extension) => sample(`depot/DEPOT.${extension}`));

export { codesOf, fixed, QUARRY, replaced } from '../../tfem/src/samples.fixture';

const convert = (from, document, context) =>
  conversions.find((conversion) => conversion.from === from).convert(document, { stem: 'out', ...context });

export async function toTfem(level, objects) {
  const companion = async () => objects && { path: 'DEPOT.O', bytes: o.parse(objects).bytes() };
  const { files, ...rest } = await convert('lev', lev.parse(level), { companion });
  return { map: tfem.parse(files[0].bytes), ...rest };
}

export async function fromTfem(map) {
  const { files, ...rest } = await convert('tfem', map);
  return { level: lev.parse(files[0].bytes), objects: o.parse(files[1].bytes), ...rest };
}
