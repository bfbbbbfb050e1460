import { blendSyntax } from '@fl/blend/authoring';
import { type Candidate, DEFAULT_LIMITS } from '@fl/core';
import { Confidence } from '@fl/core/format';
import { PREFIX } from './contract';

const MARKS = ['role', 'schema', 'id'].map((key) => new TextEncoder().encode(`${PREFIX}${key}\0`));
/** The search jumps from one of this letter to the next. */
const ANCHOR = PREFIX.indexOf('h');

function hasMark(content: Uint8Array): boolean {
  const letter = PREFIX.charCodeAt(ANCHOR);
  for (let at = content.indexOf(letter); at >= 0; at = content.indexOf(letter, at + 1)) {
    if (MARKS.some((mark) => mark.every((byte, index) => content[at - ANCHOR + index] === byte))) return true;
  }
  return false;
}

/** An entity is a `.blend` in which something has one of the contract's main properties. */
export function detectEntity({ path, name, bytes }: Candidate): number {
  const ignore = (): void => {};
  const report = { error: ignore, warning: ignore, info: ignore };
  const { content } = blendSyntax.codec.decode(bytes, { path, limits: DEFAULT_LIMITS, report });
  const isBlend = String.fromCharCode(...content.subarray(0, 7)) === 'BLENDER';
  if (!isBlend || !hasMark(content)) return Confidence.none;
  return name === '' ? Confidence.content : Confidence.certain;
}
