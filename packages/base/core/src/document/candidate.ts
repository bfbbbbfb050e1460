import { peekText } from '../text/text-codec';
import type { Candidate, Format } from './document';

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

/** The format that detects a file with the highest confidence. The earlier one wins a tie. */
export function bestFormat(formats: Iterable<Format>, file: Candidate): Format | undefined {
  let best: Format | undefined;
  let highest = 0;
  for (const format of formats) {
    const confidence = format.detect(file);
    if (confidence > highest) {
      best = format;
      highest = confidence;
    }
  }
  return best;
}

/** The results of `detect`. If several formats claim a file, the highest confidence wins. */
export const Confidence = {
  none: 0,
  /** It is in this carrier, such as TOML, and nothing more is known. */
  carrier: 1,
  /** Its name or folder is the usual one for this format. */
  place: 2,
  /** Its content is this format's. */
  content: 3,
  /** Both are, or its name allows nothing else. */
  certain: 4,
} as const;
