import { gunzip, gzip, isGzip, isZstd, unzstd } from '@fl/archive/compression';
import { type Codec, limitHint, rawBytes } from '@fl/core/format';
import { BACKUP_HINT } from './container/fault';

/** Undoes a file's compression. A compressed file is written back with gzip, which every Blender opens. */
export const blendCodec: Codec<Uint8Array> = {
  ...rawBytes,
  decode(bytes, context) {
    const decompress = isGzip(bytes) ? gunzip : isZstd(bytes) ? unzstd : undefined;
    if (!decompress) return rawBytes.decode(bytes, context);
    const { limits, report } = context;
    const inflated = decompress(bytes, limits.inflatedBytes);
    if (inflated.ok) return { content: inflated.bytes, encode: gzip };
    const code = { 'too-large': 'limit/exceeded', truncated: 'blend/truncated', corrupt: 'blend/damaged' }[
      inflated.failure
    ];
    const hint = inflated.failure === 'too-large' ? limitHint('inflatedBytes', limits) : BACKUP_HINT;
    report.error(code, [], `The file cannot be read: ${inflated.reason}.`, { hint });
    return { content: new Uint8Array(), unreadable: true, encode: gzip };
  },
};
