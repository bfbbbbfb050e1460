import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { memoryTree } from '@fl/core';
import { png, toRgba } from '@fl/png';
import { describe, expect, it } from 'vitest';
import { corpus, filesIn } from '../../../../test-corpus.fixture';
import { image } from './images.fixture';
import { buildTextures } from './node/build';
import { psnr, transcode } from './transcoder.fixture';

const packs = join(corpus, 'fighters-legacy');
const masters = existsSync(packs)
  ? filesIn(packs, /\.png$/).filter((path) => /textures-src.(?!.*_uv_layout)/.test(path))
  : [];
/** A whole master takes seconds, so by default a piece of each is encoded. */
const PIECE = process.env.FL_WHOLE_TEXTURES ? Number.POSITIVE_INFINITY : 256;

function middleOf(path) {
  const { value } = png.parse(readFileSync(path));
  const rgba = toRgba(value);
  const width = Math.min(PIECE, value.width);
  const height = Math.min(PIECE, value.height);
  const first = ((value.height - height) >> 1) * value.width + ((value.width - width) >> 1);
  const colourAt = (x, y) => rgba.subarray(4 * (first + y * value.width + x)).subarray(0, 4);
  return { ...image(colourAt, width, height), levels: Math.floor(Math.log2(Math.max(width, height))) + 1 };
}

describe.skipIf(masters.length === 0)('the masters of real packs', () => {
  it.each(masters.map((path) => [basename(path), path]))(
    '%s comes back at 38 dB or more',
    { timeout: 300_000 },
    async (name, path) => {
      const master = middleOf(path);
      const [built] = await buildTextures(memoryTree({ [`textures-src/${name}`]: master.png }), { cache: false });
      const { levels } = transcode(built.bytes);
      expect(levels).toHaveLength(master.levels);
      expect(psnr(levels[0], master.rgba)).toBeGreaterThanOrEqual(38);
    },
  );
});
