import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { loadProject, memoryTree } from '@fl/core';
import { bestFormat, defineFormat, textCodec } from '@fl/core/format';
import { frontlinePng } from '@fl/frontline-png';
import { mission } from '@fl/mission';
import { filesIn, samples } from '../../../../test-corpus.fixture';
import { campaign, campaignSave, template } from './index';
import { checkFilledTemplate } from './internal';

export const SAMPLE = `${samples}/fighters-legacy`;
export const sample = (path) => readFileSync(`${SAMPLE}/${path}`, 'utf8');
export const placeholder = (name) => `\${${name}}`;

/** Of a theater manifest, a campaign needs only the bounds. */
const theater = defineFormat({
  id: 'theater',
  title: '',
  extensions: ['.toml'],
  syntax: {
    codec: textCodec({ encoding: 'utf-8' }),
    read(text) {
      const bounds = Object.fromEntries(
        [...text.matchAll(/(m\w\w_l\w\w) *= *(-?[\d.]+)/g)].map(([, key, degrees]) => [key, Number(degrees)]),
      );
      return { value: { theater: { bounds } }, unread: [], locate: () => undefined };
    },
  },
});

const named = (kind, pattern, path) => (pattern.test(path) ? [{ kind, name: pattern.exec(path)[1] }] : []);

/** As much of a pack as a campaign needs, without the package that knows the rest. */
export const game = {
  claims: () => true,
  formatOf: (file) => bestFormat([mission, campaign, campaignSave, template, frontlinePng, theater], file),
  namesOf: (path) => [
    { kind: 'file', name: path },
    ...named('theater', /^theaters\/(.*)\.toml/, path),
    ...named('mission', /^missions\/(.*)\.yaml/, path),
  ],
  links: {},
  checkFile: checkFilledTemplate,
};

/** The campaign files of a pack as a project. */
export function packIn(folder, changes = {}) {
  const files = filesIn(folder)
    .map((path) => [relative(folder, path), path])
    .filter(([path]) => /^(missions|templates|frontlines|theaters)\//.test(path));
  return loadProject(
    memoryTree({ ...Object.fromEntries(files.map(([path, full]) => [path, readFileSync(full)])), ...changes }),
    { game },
  );
}
