import { DEFAULT_LIMITS } from '@fl/core';
import { limitHint, type ReadContext } from '@fl/core/format';

/** What can start a line, an item or a value. */
const MARK = /[\n,:?[{-]/g;

/** The `yaml` package takes up to a kilobyte for each mark, so a file far below the limit on size can fill the heap. */
const LIMIT_BYTES_PER_MARK = 128;

/** Reports a text with more structure than there is memory for, and gives whether it did. */
export function reportTooDense(text: string, { limits, report }: ReadContext): boolean {
  const most = Math.floor(Math.max(limits.textBytes, DEFAULT_LIMITS.textBytes) / LIMIT_BYTES_PER_MARK);
  if (text.length <= most) return false;
  let marks = 0;
  for (MARK.lastIndex = 0; marks <= most && MARK.test(text); ) marks++;
  if (marks <= most) return false;
  const message = `The file has more than ${most} lines and separators, so fl did not read it.`;
  const hint = `Split the file, or allow more: a YAML file may have one for every ${LIMIT_BYTES_PER_MARK} bytes of the limit. ${limitHint('textBytes', limits)}`;
  report.error('limit/exceeded', { start: 0, end: 0 }, message, { hint });
  return true;
}
