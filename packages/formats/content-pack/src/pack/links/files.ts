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
      const message = `${show(name)} leads outside the pack, so the game does not read it.`;
      return { code: 'pack/missing-file', severity: 'error', message, hint: 'Give the path from the top of the pack.' };
    }
    if (view.memo(isExcerpt)) return undefined;
    const isListed = file === MANIFEST;
    const problem: Problem = {
      code: 'pack/missing-file',
      severity: 'error',
      message: `The pack has no file ${show(name)}${isListed ? ', so it fails verification' : ' for the game to load'}.`,
      hint: 'This is a path from the top of the pack, with the extension.',
      suggestion: view
        .memo(filesByStem)
        .get(foldCase(stemOf(name)))
        ?.find((path) => path !== file),
    };
    return isListed ? problem : unlessInDependency(problem, view);
  },
  inexact({ name }, { name: correction }): Problem | undefined {
    if (name === `./${correction}`) return undefined;
    const message = `The file is ${show(correction)}. As ${show(name)} it is found on Windows, but not on Linux.`;
    return { code: 'pack/path-spelling', severity: 'error', message, correction };
  },
};
