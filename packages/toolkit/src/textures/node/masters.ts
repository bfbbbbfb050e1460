import { type Document, FileError, type Limits } from '@fl/core';
import { headerOf, type PngImage, png, toRgba } from '@fl/png';
import { cacheKey, openStore, type Store } from '../../cache/node';
import { ENCODER } from './basis';
import { type Encoded, SETTINGS_VERSION, type TextureJob, type TextureKind, whyTooLarge } from './encode';
import { defaultThreads, type EncoderPool, startEncoders } from './pool';

/** Options of `buildTextures`. */
export interface TextureOptions {
  /** The number of threads. By default, one per core and at most one per GiB of memory. 1 uses the calling thread. */
  threads?: number | undefined;
  /** `false` encodes everything, and keeps nothing in the user's cache folder. */
  cache?: boolean | undefined;
  limits?: Partial<Limits> | undefined;
  /** Called with how many of the textures that must be encoded are done. */
  onProgress?: ((done: number, total: number) => void) | undefined;
}

/** A PNG file to encode. */
export interface Master {
  path: string;
  png: Uint8Array;
  kind: TextureKind;
}

/** What became of a master. */
export type EncodedMaster = Encoded & { isCached?: boolean };

const CACHE_BYTES = 2 ** 30;

const keyOf = ({ png, kind }: Master): string => cacheKey(ENCODER, SETTINGS_VERSION, kind, png);

function pixelsOf(document: Document<PngImage>): Omit<TextureJob, 'kind'> {
  const error = document.diagnostics.find(({ severity }) => severity === 'error');
  if (error) {
    const remedy = error.hint ?? 'Export it again.';
    throw new FileError(document.path, `no texture can be built from it. ${error.message} ${remedy}`);
  }
  const image = document.value as PngImage;
  const samples = toRgba(image);
  const rgba = samples instanceof Uint8Array ? samples : Uint8Array.from(samples, (sample) => Math.round(sample / 257));
  return { width: image.width, height: image.height, rgba };
}

async function encodeMaster(master: Master, pool: EncoderPool, { limits }: TextureOptions): Promise<Encoded> {
  const document = png.parse(master.png, { path: master.path, limits });
  const header = headerOf(document);
  const reason = header && whyTooLarge(header.width, header.height);
  return reason ? { reason } : pool.encode({ kind: master.kind, ...pixelsOf(document) });
}

/** Encodes PNG files, or takes them from the cache. Rejects with a `FileError` for one that is damaged. */
export async function encodeMasters(masters: readonly Master[], options: TextureOptions): Promise<EncodedMaster[]> {
  const store: Store | undefined = options.cache === false ? undefined : openStore('textures', CACHE_BYTES);
  const keys = masters.map(keyOf);
  const results = new Map<string, EncodedMaster>();
  const missing = new Map<string, Master>();
  for (const [index, key] of keys.entries()) {
    const bytes = store?.get(key);
    if (bytes) results.set(key, { bytes, isCached: true });
    else missing.set(key, masters[index] as Master);
  }

  // The largest go first, so that the threads end together.
  const queue = [...missing].sort(([, a], [, b]) => a.png.length - b.png.length);
  const threads = Math.max(1, Math.min(options.threads ?? defaultThreads(), queue.length));
  const pool = startEncoders(threads);
  let done = 0;
  // Each thread has one image decoded at a time, which bounds the memory.
  const work = async (): Promise<void> => {
    for (let next = queue.pop(); next; next = queue.pop()) {
      const [key, master] = next;
      const result = await encodeMaster(master, pool, options);
      if ('bytes' in result) store?.put(key, result.bytes);
      results.set(key, result);
      done++;
      options.onProgress?.(done, missing.size);
    }
  };
  try {
    if (missing.size > 0) options.onProgress?.(0, missing.size);
    await Promise.all(Array.from({ length: threads }, work));
  } finally {
    queue.length = 0;
    await pool.stop();
  }
  return keys.map((key) => results.get(key) as EncodedMaster);
}
