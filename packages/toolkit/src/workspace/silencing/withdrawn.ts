// False positives of earlier releases. A baseline entry or comment that silenced one is now unused, but its author made
// no mistake. So it gets a note instead of a warning.
import type { Severity } from '@fl/core';

interface Withdrawn {
  code: string;
  /** The lines that it was reported on, if the code is too common to exempt entirely. */
  line?: RegExp;
}

const WITHDRAWN: readonly Withdrawn[] = [
  { code: 'campaign/bad-trigger', line: /frontline_reaches:/ },
  { code: 'dark-forces/player-count', line: /^\s*CLASS:/i },
  // A damaged archive inside another was reported twice.
  { code: 'file/unreadable' },
  // Any line may be among the leftovers after a LEV's last sector.
  { code: 'level/bad-line' },
  { code: 'level/ignored-text' },
  { code: 'level/misplaced-line' },
  { code: 'level/missing-line' },
  { code: 'map/duplicate-name', line: /^\s*NAME\s/ },
  { code: 'map/self-adjoin' },
  { code: 'map/wrong-count', line: /\b(NUMSECTORS|VERTICES|WALLS|PODS|SPRS|FMES|SOUNDS|OBJECTS)\b/ },
  { code: 'map/zero-length-wall' },
  { code: 'pack/name-as-id', line: /\b(id|map|theater|unlock):/ },
  // Given for every mesh that names the texture, and now only for the first.
  { code: 'pack/texture-not-built' },
  { code: 'pack/texture-without-master' },
  { code: 'schema/unknown-value', line: /\b(friendly_fire|projectile_kind)\b/ },
  { code: 'schema/wrong-length', line: /\b(name|theater|unlock|rank_table|\w+_frontline)\s*[:=]\s*(""|'')/ },
  { code: 'script/no-entry' },
];

/** How to report an entry or comment that silences nothing, given its code and the line that it is about, if any. */
export function severityOfUnused(code: string, line: string | undefined): Severity {
  const fits = (entry: Withdrawn) => entry.code === code && (line === undefined || (entry.line?.test(line) ?? true));
  return WITHDRAWN.some(fits) ? 'info' : 'warning';
}
