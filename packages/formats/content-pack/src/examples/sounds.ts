import { concatBytes } from '@fl/core/format';
import { CHECKSUM_OFFSET, pageChecksum } from '../audio/pages';
import { viewOf } from '../bytes';

type Field = readonly [value: number, bits: number];

/** Packs fields from the lowest bit up, which for whole bytes is little-endian. */
function pack(...fields: (Field | string)[]): Uint8Array {
  const bits = fields
    .flatMap((field): Field[] =>
      typeof field === 'string' ? [...field].map((letter) => [letter.charCodeAt(0), 8]) : [field],
    )
    .flatMap(([value, width]) => Array.from({ length: width }, (_, bit) => Math.floor(value / 2 ** bit) % 2));
  return Uint8Array.from({ length: Math.ceil(bits.length / 8) }, (_, byte) =>
    bits.slice(byte * 8, byte * 8 + 8).reduce((sum, bit, place) => sum + (bit << place), 0),
  );
}

/** A stream of pages, each of at most 255 packets of under 255 bytes. */
function stream(pages: readonly { packets: Uint8Array[]; granule: number }[]): Uint8Array {
  return concatBytes(
    pages.map(({ packets, granule }, index) => {
      const flags = (index === 0 ? 2 : 0) + (index === pages.length - 1 ? 4 : 0);
      const sizes = packets.map(({ length }): Field => [length, 8]);
      const header = pack(
        'OggS\0',
        [flags, 8],
        [granule, 64],
        [1, 32],
        [index, 32],
        [0, 32],
        [packets.length, 8],
        ...sizes,
      );
      const page = concatBytes([header, ...packets]);
      viewOf(page).setUint32(CHECKSUM_OFFSET, pageChecksum(page), true);
      return page;
    }),
  );
}

/** The least that a Vorbis decoder accepts: one codebook, floor, residue, mapping and mode. */
function vorbisSetup(): Uint8Array {
  const one: Field = [0, 6];
  const codebook = [[0, 8], 'BCV', [1, 16], [2, 24], [0, 2], [0, 5], [0, 5], [0, 4]] as const;
  const floor = [one, [1, 16], [1, 5], [0, 4], [0, 3], [0, 2], [0, 8], [0, 2], [8, 4], [128, 8]] as const;
  const residue = [one, [0, 16], [0, 24], [0, 24], [0, 24], [0, 6], [0, 8], [0, 4]] as const;
  const mapping = [one, [0, 16], [0, 4], [0, 24]] as const;
  return pack('\x05vorbis', ...codebook, one, [0, 16], ...floor, ...residue, ...mapping, one, [0, 41], [1, 1]);
}

/** Up to 260,000 samples of silence in Ogg Vorbis. With `hasFloor`, only a decoder can tell it from sound. */
export function vorbisSilence({ seconds = 0.25, channels = 1, rate = 44_100, hasFloor = false } = {}): Uint8Array {
  const samples = Math.round(seconds * rate);
  const identification = pack('\x01vorbis', [0, 32], [channels, 8], [rate, 32], [0, 96], [11, 4], [11, 4], [1, 8]);
  const packet = hasFloor ? pack([0, 1], [1, 1], [128, 8], [128, 8]) : Uint8Array.of(0);
  // Blocks of 2048 samples overlap by half, and the first gives none.
  const silence = Array.from({ length: Math.ceil(samples / 1024) + 1 }, () => packet);
  return stream([
    { packets: [identification], granule: 0 },
    { packets: [pack('\x03vorbis', [2, 32], 'fl', [0, 32], [1, 8]), vorbisSetup()], granule: 0 },
    { packets: silence.slice(0, 2), granule: 1024 },
    { packets: silence.slice(2), granule: samples },
  ]);
}

/** Up to five seconds of silence in Ogg Opus. */
export function opusSilence({ seconds = 0.25, channels = 2 } = {}): Uint8Array {
  const skipped = 312;
  const granule = Math.round(seconds * 48_000) + skipped;
  return stream([
    { packets: [pack('OpusHead', [1, 8], [channels, 8], [skipped, 16], [48_000, 32], [0, 24])], granule: 0 },
    { packets: [pack('OpusTags', [2, 32], 'fl', [0, 32])], granule: 0 },
    { packets: Array.from({ length: Math.ceil(granule / 960) }, () => Uint8Array.of(0xf8, 0xff, 0xfe)), granule },
  ]);
}
