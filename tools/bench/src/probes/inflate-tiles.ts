// Usage: FOLDER. Inflates the pixel data of every PNG, on one thread: the least that a check of its pixels must do.
import { readFileSync } from 'node:fs';
import { inflateSync } from 'node:zlib';
import { filesIn } from './files';

const SIGNATURE_BYTES = 8;
/** A chunk's length, type and checksum. */
const FRAME_BYTES = 12;

for (const path of filesIn(process.argv[2] ?? '').filter((file) => file.endsWith('.png'))) {
  const bytes = readFileSync(path);
  const parts: Buffer[] = [];
  for (let at = SIGNATURE_BYTES; at < bytes.length; at += FRAME_BYTES + bytes.readUInt32BE(at)) {
    const data = at + 8;
    if (bytes.toString('latin1', at + 4, data) === 'IDAT')
      parts.push(bytes.subarray(data, data + bytes.readUInt32BE(at)));
  }
  inflateSync(Buffer.concat(parts));
}
