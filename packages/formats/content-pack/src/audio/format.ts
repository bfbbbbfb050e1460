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
import { hasMagic, viewOf, wrongFileHint } from '../bytes';
import type { Code } from '../codes';
import { checkLoadLimit } from '../load-limit';
import { factsReading } from '../read-only';
import { CHECKSUM_OFFSET, type Page, pageChecksum, readPages } from './pages';

/** The properties of the sound in an Ogg file. */
export type Ogg = {
  codec: 'vorbis' | 'opus';
  channels: number;
  /** In hertz. Opus always plays at 48000. */
  sampleRate: number;
  /** For each channel. */
  samples: number;
  seconds: number;
};

interface OggReading extends Reading {
  pages: readonly Page[];
}

const USUAL_RATES = [22_050, 24_000, 32_000, 44_100, 48_000];
const ENCODE_AGAIN = 'Encode it again as Ogg Vorbis or Opus.';

function identify(
  packet: Uint8Array,
): (Pick<Ogg, 'codec' | 'channels' | 'sampleRate'> & { skipped: number }) | undefined {
  const view = viewOf(packet);
  if (packet.length >= 30 && hasMagic(packet, '\x01vorbis')) {
    return { codec: 'vorbis', channels: view.getUint8(11), sampleRate: view.getUint32(12, true), skipped: 0 };
  }
  if (packet.length >= 19 && hasMagic(packet, 'OpusHead')) {
    return { codec: 'opus', channels: view.getUint8(9), sampleRate: 48_000, skipped: view.getUint16(10, true) };
  }
  return undefined;
}

function read(bytes: Uint8Array, { report }: ReadContext<Code>): OggReading | undefined {
  const pages = readPages(bytes);
  const [first] = pages;
  const stream = first && identify(bytes.subarray(first.body, first.end));
  if (!stream || stream.channels === 0 || stream.sampleRate === 0) {
    const problem = first ? 'The Ogg file contains neither Vorbis nor Opus' : 'The file is not in Ogg format';
    report.error('audio/damaged', { start: 0, end: 0 }, `${problem}, so the game plays nothing.`, {
      hint: wrongFileHint(bytes, ENCODE_AGAIN),
    });
    return undefined;
  }
  const { skipped, ...facts } = stream;
  const granule = pages.findLast((page) => page.serial === first.serial && page.granule >= 0)?.granule ?? 0;
  const samples = Math.max(0, granule - skipped);
  const end = pages.at(-1)?.end ?? 0;
  const unread = end < bytes.length ? [{ start: end, end: bytes.length }] : [];
  const reading = factsReading({
    value: { ...facts, samples, seconds: samples / facts.sampleRate } satisfies Ogg,
    header: { start: first.body, end: first.end },
    unread,
    pieces: () => [
      ...pages.map(({ start, end }) => ({ kind: 'page', start, end })),
      ...unread.map((span) => ({ kind: 'unread', ...span })),
    ],
    tool: 'an audio editor',
  });
  return { ...reading, pages };
}

function checkPages(bytes: Uint8Array, pages: readonly Page[], report: Reporter<Code, Ogg>): void {
  const view = viewOf(bytes);
  const bad = pages.findIndex(
    ({ start, end }) => pageChecksum(bytes.subarray(start, end)) !== view.getUint32(start + CHECKSUM_OFFSET, true),
  );
  const damaged = (index: number, message: string) => {
    const start = pages[index]?.start ?? pages.at(-1)?.end;
    report.error('audio/damaged', { start, location: `page ${index + 1}` }, message, { hint: ENCODE_AGAIN });
  };
  if (bad >= 0) damaged(bad, 'This Ogg page has a wrong checksum, so the sound skips or stops here.');
  else if (!pages.at(-1)?.isLast)
    damaged(pages.length, 'The file ends before the last Ogg page, so the sound stops early.');
}

function check({ value, document, reading }: Subject<Ogg, OggReading>, report: Reporter<Code, Ogg>): void {
  const { channels = 0, sampleRate = 0, seconds = 0 } = value;
  checkLoadLimit(document, 'audio', report);
  checkPages(document.bytes(), reading?.pages ?? [], report);
  if (channels > 2) {
    report.error(
      'audio/channels',
      ['channels'],
      `The sound has ${channels} channels, but the game only plays mono or stereo.`,
      { hint: 'Mix it down to one or two channels.' },
    );
  }
  if (!USUAL_RATES.includes(sampleRate)) {
    const message = `The sample rate of ${sampleRate} Hz is not one of the usual rates from 22050 to 48000 Hz. A lower rate sounds dull, and a higher one wastes space.`;
    report.warning('audio/sample-rate', ['sampleRate'], message, { hint: 'Resample it to 44100 Hz.' });
  }
  if (seconds >= 1 && /(^|[\\/])sfx[\\/]/i.test(document.path)) {
    const message = `The effect lasts ${seconds.toFixed(2)} s. Effects share 16 voices, so long ones cut each other off.`;
    report.warning('audio/long-effect', ['seconds'], message, { hint: 'Trim it to under a second.' });
  }
}

/** Music, speech or an effect in Ogg Vorbis or Opus. Its value is read-only. */
export const ogg: FormatWith<'counts', Ogg, unknown, Uint8Array> = defineFormat({
  id: 'ogg',
  title: 'Fighters Legacy sound (Ogg Vorbis or Opus)',
  extensions: ['.ogg'],
  syntax: { codec: rawBytes, read },
  detect: ({ name, bytes }) => (name || hasMagic(bytes, 'OggS') ? Confidence.certain : Confidence.none),
  check,
  counts: ({ value: { channels = 0, samples = 0 }, reading }: Subject<Ogg, OggReading>) => ({
    channels,
    samples,
    pages: reading?.pages.length ?? 0,
  }),
});
