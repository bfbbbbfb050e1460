import type { Picture } from '@fl/terrain-tile/build';
import { UsageError } from '../../errors';
import type { TextureOptions } from './masters';

/** Encodes the pictures of terrain tiles, several at a time. */
export interface SatelliteEncoder {
  /** For the option `encodeSatellite` of `buildTerrain` and `buildTiles` in `@fl/terrain-tile`. */
  encode: (picture: Picture) => Promise<Uint8Array>;
  /** Ends its threads, which otherwise keep the program running. */
  close(): Promise<void>;
}

/**
 * Starts the KTX2 encoder for satellite tiles. Rejects with a `UsageError` if it is not installed, because the game
 * reads no other kind of picture. Call `close` when the build has ended.
 */
export async function openSatelliteEncoder(options: Pick<TextureOptions, 'threads'> = {}): Promise<SatelliteEncoder> {
  const { defaultThreads, startEncoders } = await import('./pool');
  const pool = startEncoders(options.threads ?? defaultThreads());
  const encode = async (picture: Picture): Promise<Uint8Array> => {
    const result = await pool.encode({ ...picture, kind: 'satellite' });
    if ('reason' in result) throw new UsageError(`A satellite tile cannot be built: ${result.reason}`);
    return result.bytes;
  };
  const close = async (): Promise<void> => void (await pool.stop());
  try {
    // So that a build stops before its first tile, and not half way.
    await encode({ width: 1, height: 1, rgba: new Uint8Array(4) });
  } catch (error) {
    await close();
    throw error;
  }
  return { encode, close };
}
