import { bestFormat } from '@fl/core/format';
import { balloon, burner } from './formats.js';

const isGameFile = (path) => /^(balloons|burners)\/[^/]+\.ini$/i.test(path);

/** A mod is a folder with `balloons/` or `burners/` in it. */
export const game = {
  id: 'balloons',
  title: 'balloon mod',
  isRoot: (paths) => paths.some(isGameFile),
  claims: isGameFile,
  formatOf: (file) => bestFormat([balloon, burner], file),
  links: {
    burner: {
      missing: ({ name }) => ({
        code: 'balloons/missing-burner',
        severity: 'error',
        message: `No burner has the id "${name}", so the balloon cannot take off.`,
        hint: 'Use the id of a burner, or add this burner to the burners folder.',
      }),
      duplicate: ({ name }) => ({
        code: 'balloons/duplicate-burner',
        severity: 'error',
        message: `Another burner has the id "${name}", so a balloon may get the wrong one.`,
        hint: 'Give each burner its own id.',
      }),
    },
  },
};
