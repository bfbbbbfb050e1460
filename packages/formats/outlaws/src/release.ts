import type { Release } from '@fl/core/plugin';

const LAB_FILE = /^[^/]+\.(lvt|lvb|obt|obb|inf|pcx|itm|atx|nwx|3do|wav|phy|rcs|rca|msc|laf)$/i;
const TEXT = /^[^/]+\.txt$|^readme(\.md)?$/i;

/** A level's files are side by side, loose or in a LAB. */
export const release: Release = {
  ships: (path) => LAB_FILE.test(path) || TEXT.test(path),
  archive: { extension: '.lab', kind: 'lab', holds: (path) => !path.includes('/') },
};
