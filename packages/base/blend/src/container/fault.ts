import type { Limits } from '@fl/core';
import type { Code } from '../code';

export const BACKUP_HINT = 'Restore a backup. Blender keeps the previous save in the same folder, as a .blend1 file.';

/** Thrown while reading something that is not as it should be. Whoever catches it knows what was being read. */
export class Fault extends Error {
  readonly code: Code | 'limit/exceeded';

  /** `reason` completes the sentence "This cannot be read: …". */
  constructor(reason: string, code: Fault['code'] = 'blend/damaged') {
    super(reason);
    this.code = code;
  }
}

/** A `Fault` that raising a limit would lift. */
export class LimitFault extends Fault {
  readonly limit: keyof Limits;

  constructor(reason: string, limit: keyof Limits) {
    super(reason, 'limit/exceeded');
    this.limit = limit;
  }
}
