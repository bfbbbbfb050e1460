import { peekContent } from '@fl/blend/authoring';
import type { Candidate } from '@fl/core';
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
export function detectEntity({ name, bytes }: Candidate): number {
  const content = peekContent(bytes);
  // Under a raised limit, taking it for a plain .blend would skip every rule in silence.
  if (content === 'too-large' && name !== '') return Confidence.certain;
  if (typeof content === 'string') return Confidence.none;
  const isBlend = String.fromCharCode(...content.subarray(0, 7)) === 'BLENDER';
  if (!isBlend || !hasMark(content)) return Confidence.none;
  return name === '' ? Confidence.content : Confidence.certain;
}
