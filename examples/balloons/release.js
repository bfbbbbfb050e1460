import { game } from './game.js';

/** What `fl build` ships: the files that fl reads, and the pictures, which it does not. */
export const release = {
  ships: (path) => game.claims(path) || /^pictures\/.+\.png$/i.test(path),
};
