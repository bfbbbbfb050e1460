import { memoryTree } from '@fl/core';
import { exampleTree } from '@fl/core/internal';
import { checkExample } from '@fl/testing';
import { describe, expect, it } from 'vitest';
import { wedgeGlb } from '../../examples/meshes';
import { releaseCodes } from '../../examples/release-codes';
import { vorbisSilence } from '../../examples/sounds';
import { game, loadProject } from '../game';
import { brief } from '../sample.fixture';

const EMPTY = releaseCodes['licence/unusual'].example.good;
const SCRIPT = 'function compute_control() return {} end\n';
const load = (files, options?) => loadProject(memoryTree({ ...EMPTY, ...files }), options);
const header = (licence) => `SPDX-License-Identifier: ${licence}\n`;

it.each(Object.entries(releaseCodes))('%s', async (code, explanation) => {
  expect(await checkExample(code, explanation, game)).toMatchSnapshot();
});

it.each([
  [
    'a folder with a space, once',
    { 'ai/a b/c.lua': SCRIPT, 'ai/a b/d.lua': SCRIPT },
    ['warning pack/name-with-space ai/a b'],
  ],
  ['a device with two extensions', { 'docs/nul.tar.gz': '' }, ['warning pack/not-on-windows docs/nul.tar.gz']],
  ['names that only look like devices', { 'ai/auxiliary.lua': SCRIPT, 'ai/com10.lua': SCRIPT }, []],
  ["the authors' own files", { 'aircraft/x/SOURCES.md': '', 'docs/My Notes.txt': '', 'tools/a.lua': '' }, []],
  ['a script among the missions', { 'missions/a.lua': SCRIPT }, ['warning pack/misplaced-file missions/a.lua']],
  ['a sound at the top', { 'theme.ogg': vorbisSilence() }, ['warning pack/misplaced-file theme.ogg']],
  ['a REUSE.toml that says nothing', { 'REUSE.toml': 'version = 1\n' }, ['info pack/no-licence-file REUSE.toml']],
  [
    'a list of paths with no licence',
    { 'REUSE.toml': '[[annotations]]\npath = ["a", "**"]\n' },
    ['warning licence/incomplete REUSE.toml'],
  ],
  ['an empty sidecar', { 'data/a.license': '' }, ['warning licence/incomplete data/a.license']],
  [
    'one licence in two files, once',
    { 'ai/a.lua': `-- ${header('GPL-3.0-only')}${SCRIPT}`, 'manual/b.md': header('GPL-3.0-only') },
    ['warning licence/unusual ai/a.lua'],
  ],
  [
    'a header in a comment, a mention and a tool',
    {
      'manual/a.md': header('CC-BY-4.0 -->').replace(/^/, '<!-- '),
      'manual/b.md': `Begin with ${header('YOUR-LICENCE')}`,
      'tools/c.py': `# ${header('GPL-3.0-only')}`,
    },
    [],
  ],
])('judges %s', async (_, files, expected) => expect(brief(await load(files))).toEqual(expected));

it('lets a pack replace one voice line of its base', async () => {
  const files = { 'audio/radio/lso.low.ogg': vorbisSilence({ rate: 22_050, hasFloor: true }) };
  const base = exampleTree(releaseCodes['audio/missing-voice-lines'].example.good);
  const manifest = EMPTY['manifest.toml'].replace('priority = 10', 'priority = 20');
  expect(brief(await load({ ...files, 'manifest.toml': manifest }, { base }))).toEqual([]);
  expect(brief(await load(files))).toEqual(['warning audio/missing-voice-lines audio/radio']);
});

describe('a texture that several meshes lack', () => {
  const mesh = (name) => wedgeGlb({ images: [{ uri: `../textures/${name}.ktx2` }] });
  const files = { 'aircraft/a.glb': mesh('skin'), 'aircraft/b.glb': mesh('skin'), 'aircraft/c.glb': mesh('SKIN') };

  it('is reported at the first, and at the next once that is gone', async () => {
    const project = await load(files);
    expect(project.diagnostics).toMatchObject([
      { file: 'aircraft/a.glb', related: [{ file: 'aircraft/b.glb' }, { file: 'aircraft/c.glb' }] },
    ]);
    expect(brief(project.with('aircraft/a.glb', undefined))).toEqual([
      'warning pack/texture-without-master aircraft/b.glb',
    ]);
  });

  it('is reported at whichever is checked alone', async () => {
    const project = await load(files, { only: ['aircraft/b.glb'] });
    expect(brief(project)).toEqual(['warning pack/texture-without-master aircraft/b.glb']);
  });
});
