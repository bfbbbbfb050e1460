import type { Release } from '@fl/core/plugin';

/** The sets of missions and their index, or the missions of one set. */
const MISSION_FILE = /^(missions\/.+|[^/]+)\.(ems|cgn)$|^missions\/index\.pkg$/i;
const TEXT = /^(missions\/(.+\/)?)?localization\.txt$|^readme(\.md|\.txt)?$/i;

/** Missions go into the game's folder as they are. */
export const release: Release = {
  isRoot: (paths) => paths.some((path) => MISSION_FILE.test(path)),
  ships: (path) => MISSION_FILE.test(path) || TEXT.test(path),
};
