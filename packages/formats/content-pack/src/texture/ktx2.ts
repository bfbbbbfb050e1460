import type { Piece, Span } from '@fl/core';
import {
  Confidence,
  defineFormat,
  type FormatWith,
  type ReadContext,
  type Reading,
  type Reporter,
  rawBytes,
  type Subject,
} from '@fl/core/format';
import { KTX2_HEADER_SIZE, readKtx2 } from '@fl/fighters-common/internal';
import { wrongFileHint } from '../bytes';
import type { Code } from '../codes';
import { checkLoadLimit } from '../load-limit';
import { factsReading } from '../read-only';
import { checkTextureSize } from './rules';

/** The properties of the image in a KTX2 file. */
export type Ktx2 = {
  width: number;
  height: number;
  /** Mipmap levels, counting the full-size one. */
  levels: number;
  /** The Vulkan format number; 0 for Basis Universal. */
  vkFormat: number;
  compression: 'BC1' | 'BC3' | 'BC7' | 'Basis' | 'other' | 'none';
};

const HEADER = { start: 0, end: KTX2_HEADER_SIZE };
const BUILD_AGAIN = 'Build it again from its PNG master.';

function compressionOf(vkFormat: number): Ktx2['compression'] {
  if (vkFormat === 0) return 'Basis';
  if (vkFormat <= 130) return 'none';
  if (vkFormat <= 134) return 'BC1';
  if (vkFormat === 137 || vkFormat === 138) return 'BC3';
  return vkFormat === 145 || vkFormat === 146 ? 'BC7' : 'other';
}

/** Splits the file at its levels, which are stored smallest first after the header and the other indexed parts. */
function* piecesOf(levels: readonly Span[], length: number): Generator<Piece> {
  let at = 0;
  for (const { start, end } of levels.toSorted((a, b) => a.start - b.start)) {
    if (start < at || start === end) continue;
    if (start > at) yield { kind: at === 0 ? 'header' : 'padding', start: at, end: start };
    yield { kind: 'level', start, end };
    at = end;
  }
  if (at < length) yield { kind: 'padding', start: at, end: length };
}

function read(bytes: Uint8Array, { report }: ReadContext<Code>): Reading | undefined {
  const file = readKtx2(bytes);
  if (!file?.layout?.hasWholeMetadata) {
    const problem = file ? 'The file is incomplete or damaged' : 'The file is not in KTX2 format';
    report.error('texture/damaged', { start: 0, end: 0 }, `${problem}, so the surface has no texture.`, {
      hint: wrongFileHint(bytes, BUILD_AGAIN),
    });
    return undefined;
  }
  const { header, levels } = file.layout;
  const { pixelWidth: width, pixelHeight: height, vkFormat } = header;
  return factsReading({
    value: { width, height, levels: levels.length, vkFormat, compression: compressionOf(vkFormat) } satisfies Ktx2,
    header: HEADER,
    unread: [],
    pieces: () => piecesOf(levels, bytes.length),
    tool: 'a texture compressor',
  });
}

function check({ value, document }: Subject<Ktx2>, report: Reporter<Code, Ktx2>): void {
  const { width = 0, height = 0, levels = 0, compression, vkFormat } = value;
  checkLoadLimit(document, 'texture', report);
  if (compression === 'none' || compression === 'other') {
    const problem =
      compression === 'none'
        ? 'is not compressed, so it uses at least four times as much video memory'
        : 'uses a compression that the game may not be able to load';
    report.warning('texture/compression', ['vkFormat'], `The texture (Vulkan format ${vkFormat}) ${problem}.`, {
      hint: 'Build it with BC1, BC3 or BC7.',
    });
  }
  // Satellite imagery takes its size and its levels of detail from the terrain tiles.
  if (document.path.endsWith('_sat.ktx2')) return;
  checkTextureSize(width, height, report);
  const fullChain = Math.floor(Math.log2(Math.max(width, height, 1))) + 1;
  if (levels === 1 && fullChain > 1) {
    report.warning('texture/no-mipmaps', ['levels'], 'The texture has no mipmaps, so it shimmers at a distance.', {
      hint: `Build it with mipmaps. A full chain has ${fullChain} levels.`,
    });
  }
}

/** A texture that is ready for the graphics card. Its value is read-only. */
export const ktx2: FormatWith<'counts', Ktx2, unknown, Uint8Array> = defineFormat({
  id: 'ktx2',
  title: 'Fighters Legacy texture (KTX2)',
  extensions: ['.ktx2'],
  syntax: { codec: rawBytes, read },
  detect: ({ name, bytes }) => (name || readKtx2(bytes) ? Confidence.certain : Confidence.none),
  check,
  counts: ({ value: { width = 0, height = 0, levels = 0 } }: Subject<Ktx2>) => ({ width, height, levels }),
});
