import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { DOC_COMMENT, parseComment } from './api/comments';
import type { Library } from './api/libraries';
import { repository } from './repository';

export interface Example {
  /** The file and line of its doc comment. */
  place: string;
  /** The Markdown after the `@example` tag. */
  markdown: string;
}

function examplesInFile(file: string): Example[] {
  const text = readFileSync(file, 'utf8');
  return [...text.matchAll(DOC_COMMENT)].flatMap((comment) =>
    parseComment(comment[0]).examples.map((markdown) => {
      const line = text.slice(0, comment.index).split('\n').length;
      return { place: `${relative(repository, file)}:${line}`, markdown };
    }),
  );
}

/** Every `@example` in a library's source, whether or not the reference shows it. */
export function examplesOf({ folder }: Library): Example[] {
  return readdirSync(join(folder, 'src'), { recursive: true, encoding: 'utf8' })
    .filter((file) => /(?<!\.test|\.fixture|\.generated)\.ts$/.test(file))
    .sort()
    .flatMap((file) => examplesInFile(join(folder, 'src', file)));
}
