import { sha256 as portableSha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';

/** The SHA-256 of some bytes, in lower-case hex. Synchronous, in Node and in a browser. */
export function sha256(bytes: Uint8Array): string {
  const native = globalThis.process?.getBuiltinModule?.('node:crypto');
  return native ? native.createHash('sha256').update(bytes).digest('hex') : bytesToHex(portableSha256(bytes));
}
