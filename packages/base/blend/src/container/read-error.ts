import type { Limits } from '@fl/core';
import type { Code } from '../code';

export const BACKUP_HINT = 'Restore a backup. Blender keeps the previous save in the same folder, as a .blend1 file.';

/** Thrown for invalid data. The code that catches it knows what was being read. */
export class ReadError extends Error {
  readonly code: Code | 'limit/exceeded';

  /** `reason` completes the sentence "This cannot be read: …". */
  constructor(reason: string, code: ReadError['code'] = 'blend/damaged') {
    super(reason);
    this.code = code;
  }
}

/** A `ReadError` that a higher limit would avoid. */
export class LimitError extends ReadError {
  readonly limit: keyof Limits;

  constructor(reason: string, limit: keyof Limits) {
    super(reason, 'limit/exceeded');
    this.limit = limit;
  }
}
