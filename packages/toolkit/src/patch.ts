import type { Document } from '@fl/core';

/** What an edit changed, as a unified diff of the text. `mostLines` bounds the search, whose time grows with its square. */
export async function unifiedDiff(
  path: string,
  before: Document | undefined,
  after: Document | undefined,
  { mostLines = Number.POSITIVE_INFINITY } = {},
): Promise<string> {
  if (!(before ?? after)?.format.isText) return `Binary file ${path} changes.\n`;
  const { createTwoFilesPatch } = await import('diff');
  const patch = createTwoFilesPatch(
    before ? path : '/dev/null',
    after ? path : '/dev/null',
    before?.text ?? '',
    after?.text ?? '',
    undefined,
    undefined,
    { context: 2, maxEditLength: mostLines },
  );
  return patch?.slice(patch.indexOf('--- ')) ?? `${path} changes in more than ${mostLines} lines.\n`;
}
