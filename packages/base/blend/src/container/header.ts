import { ReadError } from './read-error';

/** What the first bytes of a file say about the rest. */
export interface Header {
  size: number;
  /** 403 for Blender 4.3. */
  version: number;
  pointerSize: 4 | 8;
  littleEndian: boolean;
  /** Block headers have 64-bit lengths, as from Blender 5. */
  isWide: boolean;
}

const OLDEST = 280;
export const NEWEST_KNOWN = 502;

export function versionName(version: number): string {
  return `${Math.floor(version / 100)}.${version % 100}`;
}

export function readHeader(bytes: Uint8Array): Header {
  const text = String.fromCharCode(...bytes.subarray(0, 17));
  if (!text.startsWith('BLENDER')) throw new ReadError('it does not start with "BLENDER"', 'blend/not-blend');
  const [matched, pointers, order, version] =
    /^BLENDER([-_])([vV])(\d{3})/.exec(text) ?? /^BLENDER17(-)01(v)(\d{4})/.exec(text) ?? [];
  if (!matched) {
    const format = /^BLENDER\d\d-(\d\d)/.exec(text)?.[1];
    if (format === undefined || format === '01') throw new ReadError('its header is incomplete or damaged');
    throw new ReadError(`it is in file format ${format}, but fl supports only 00 and 01`, 'blend/unsupported-version');
  }
  if (Number(version) < OLDEST) {
    const reason = `it was saved by Blender ${versionName(Number(version))}, which is older than ${versionName(OLDEST)}`;
    throw new ReadError(reason, 'blend/unsupported-version');
  }
  return {
    size: matched.length,
    version: Number(version),
    pointerSize: pointers === '-' ? 8 : 4,
    littleEndian: order === 'v',
    isWide: matched.length === 17,
  };
}
