import type { Field } from '@fl/core/schema';

/** What sets one format's YAML apart. */
export interface YamlOptions {
  /** Keys whose mappings a fresh file writes on one line, in braces. */
  inlineKeys?: readonly string[];
  /** Reads `${name}` as ordinary text wherever it is, even between brackets. */
  holes?: boolean;
}

export interface Dialect extends YamlOptions {
  schema: Field | undefined;
}

// Unicode sets these two aside for a program's internal use, so no text means anything by them.
const HOLE = /\$\{([\w. -]*)\}/g;
const HIDDEN_HOLE = /\$\ufdd0([\w. -]*)\ufdd1/g;

/** Swaps the braces of each hole for characters that mean nothing to YAML. Offsets stay as they are. */
export function hideHoles(text: string): string {
  return text.replace(HOLE, '$$\ufdd0$1\ufdd1');
}

export function showHoles(text: string): string {
  return text.replace(HIDDEN_HOLE, '$${$1}');
}
