import { foldCase, type LinkKind, show, staysInside } from '@fl/core/format';
import { MANIFEST, stemOf } from '../layout';
import { isExcerpt } from '../stack';
import { filesByStem } from './assets';
import { type Problem, unlessInDependency } from './problem';

/** How paths resolve: from the top of the pack, with the extension, and exactly as written. */
export const fileLinks: LinkKind = {
  fold: (path) => foldCase(path).replaceAll('\\', '/').replace(/^\.\//, ''),
  missing({ name, file }, view): Problem | undefined {
    if (!staysInside(name)) {
      const message = `${show(name)} points outside the pack, so the game does not read it.`;
      return {
        code: 'pack/missing-file',
        severity: 'error',
        message,
        hint: 'Write the path relative to the top of the pack.',
      };
    }
    if (view.memo(isExcerpt)) return undefined;
    const isListed = file === MANIFEST;
    const problem: Problem = {
      code: 'pack/missing-file',
      severity: 'error',
      message: `The file ${show(name)} does not exist, so ${isListed ? 'the pack fails verification' : 'the game cannot load it'}.`,
      hint: 'Add the file, or correct the path. It must start at the top of the pack and include the extension.',
      suggestion: view
        .memo(filesByStem)
        .get(foldCase(stemOf(name)))
        ?.find((path) => path !== file),
    };
    return isListed ? problem : unlessInDependency(problem, view);
  },
  inexact({ name }, { name: correction }): Problem | undefined {
    if (name === `./${correction}`) return undefined;
    const message = `The file is named ${show(correction)}. The game finds ${show(name)} on Windows, but not on Linux.`;
    return { code: 'pack/path-spelling', severity: 'error', message, hint: `Write ${show(correction)}.`, correction };
  },
};
