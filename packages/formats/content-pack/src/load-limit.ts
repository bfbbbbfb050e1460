import type { Document } from '@fl/core';
import type { Reporter } from '@fl/core/format';
import type { Code } from './codes';

const MIB = 2 ** 20;

/** The largest file of each kind that the engine loads, in MiB. */
const LOAD_LIMITS = { TOML: 1, YAML: 4, terrain: 16, mesh: 50, texture: 128, audio: 256, script: 0.5 };

export function checkLoadLimit<V>(
  document: Document<V>,
  kind: keyof typeof LOAD_LIMITS,
  report: Reporter<Code, V>,
): void {
  const size = document.bytes().length;
  const limit = LOAD_LIMITS[kind];
  if (size <= limit * MIB) return;
  const message = `The file has ${size} bytes. The game does not load ${kind} files larger than ${limit} MiB (${limit * MIB} bytes).`;
  report.error('pack/too-large', { start: 0, end: 0 }, message, { hint: 'Make it smaller, or split it.' });
}
