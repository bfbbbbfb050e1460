import { peekText } from '../text/text-codec';
import type { Candidate, Format } from './format';

/** Prepares a file for `detect`. */
export function candidate(path: string, bytes: Uint8Array): Candidate {
  const slashed = path.replaceAll('\\', '/');
  const steps = slashed.toLowerCase().split('/');
  let text: string | undefined;
  return {
    path: slashed,
    bytes,
    name: steps.at(-1) ?? '',
    folder: steps.at(-2) ?? '',
    get text() {
      text ??= peekText(bytes);
      return text;
    },
  };
}

/** The format that is surest of a file; the earlier one on a tie. */
export function bestFormat(formats: Iterable<Format>, file: Candidate): Format | undefined {
  let best: Format | undefined;
  let surest = 0;
  for (const format of formats) {
    const confidence = format.detect(file);
    if (confidence > surest) [best, surest] = [format, confidence];
  }
  return best;
}
