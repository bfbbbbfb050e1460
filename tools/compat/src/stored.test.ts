// What users stored with a release works with today's command. To look into a failure: npm run compat -- unpack
import { appendFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { commandOf } from './command';
import { withFiles } from './files';
import { readRecordings, readSurface, releases, repository } from './release';
import { replayStored } from './replay';

/**
 * Real problems in the recorded files that a release did not see, so that its baselines and comments could not silence
 * them: `{ code, in: a pattern for the names of the recordings }`. Never list a known problem that has a new code or place.
 */
const FOUND_SINCE = [
  // Scripts were read as tokens. One is cut short, one starts with "#!", and one reads a local that was renamed.
  { code: 'script/syntax', in: /^further (lua|binaries)$/ },
  { code: 'script/unknown-global', in: /^example script\/reserved-name$/ },
  // Expectations were not flown, and file names were not compared with what Windows and fl-base-pack allow.
  { code: 'flight/expectation-missed', in: /^case fighters-legacy expect-missed$/ },
  { code: 'flight/outruns-max-mach', in: /^sample fighters-legacy$/ },
  { code: 'pack/not-on-windows', in: /^case fighters-legacy file-names$/ },
  { code: 'pack/name-with-space', in: /^case fighters-legacy file-names$/ },
  // A pod's [performance] was not checked.
  { code: 'weapon/no-range', in: /^case fighters-legacy weapon-pod-performance$/ },
  // The sample map had no player, and no texture above its opening.
  { code: 'tfem/no-player', in: /^example (map|tfem)\// },
  { code: 'map/untextured-step', in: /^example (map|tfem)\// },
  // Scripts were not validated. One is cut inside ITEM: LINE, and in one a # comment, which the game does not know, precedes SEQ.
  { code: 'dark-forces/unknown-class', in: /^inf with a cut$/ },
  { code: 'dark-forces/lost-script', in: /^(case dark-forces inf-class-no-colon|further scripts)$/ },
  // A class without its colon was not read, and names a sector that the level does not have. An object has settings but no logic.
  { code: 'dark-forces/unknown-sector', in: /^further scripts$/ },
  { code: 'dark-forces/unknown-setting', in: /^further scripts$/ },
  // The markers were read as three rows of a string table.
  { code: 'text/merge-conflict', in: /^(sots-strings with an unfinished merge|case sots conflict-markers)$/ },
];

const fl = await commandOf(repository);

function failuresOf(inputs, all, { command = fl, foundSince = FOUND_SINCE } = {}) {
  const isNew = ({ code }) => foundSince.some((found) => found.code === code && found.in.test(inputs.name));
  return withFiles(inputs.files, async (folder) => {
    const failures = [];
    for (const stored of all) {
      const found = await replayStored({ fl: command, inputs, folder, isNew }, stored);
      failures.push(...found.map((reason) => `${stored.kind} of ${stored.of}: ${reason}`));
    }
    return failures;
  });
}

describe.each(releases())('release %s', (release) => {
  const recordings = readRecordings(release);

  it('has documents of every format on record', () => {
    const stored = recordings.flatMap((recording) => recording.stored);
    const formats = Object.keys(readSurface(release).commands['fl --as']);
    for (const kind of ['json', 'yaml'])
      expect(formats.filter((id) => !stored.some((item) => item.kind === kind && item.format === id))).toEqual([]);
  });

  it.each(recordings.map((recording) => [recording.name, recording]))('%s', async (_, recording) => {
    expect(await failuresOf(recording, recording.stored)).toEqual([]);
  });
});

describe('the replay fails', () => {
  const recordings = readRecordings('5d9b238');
  /** Replays one stored thing with some of its text changed, which stands for a change in today's command. */
  const failuresWith = (name, kind, [from, to], options) => {
    const recording = recordings.find((other) => other.name === name);
    const stored = recording.stored.map((item) => JSON.stringify(item));
    const text = stored.find((item) => JSON.parse(item).kind === kind && item.includes(from));
    return failuresOf(recording, [JSON.parse(text.replace(from, to))], options);
  };

  it.each([
    ['sample fighters-legacy', 'json', ['Dart', 'Bolt'], 'it changes mod/'],
    ['sample fighters-legacy', 'json', ['"format":"weapon-def"', '"format":"toml"'], 'now read as weapon-def'],
    ['sample fighters-legacy', 'json', ['\\"weight_lb', '\\"weight'], 'it has lost .load.weight (number)'],
    ['sample fighters-legacy', 'yaml', ['Coast War', 'Hill War'], 'it changes mod/'],
    ['sample sots', 'sheet', ['bullet', 'beam'], 'it changes mod/'],
    ['example weapon/implausible', 'baseline', ['18000.0', '18000'], 'fails with weapon/implausible'],
    ['example weapon/implausible', 'comments', ['/implausible', '/unlikely'], 'fails with weapon/implausible'],
    ['every code', 'fl.toml', ['/implausible', '/unlikely'], 'fails with config/unknown-code'],
    ['sample fighters-legacy', 'save', ['sorties=3', 'sorties=7'], 'no longer gives sorties='],
    ['sample aetheria', 'prefabs', ['\\"fl\\":', '\\"gone\\": 1, \\"fl\\":'], 'it has lost .gone'],
  ])('for %s, %s, with %j', async (name, kind, change, message) => {
    expect(await failuresWith(name, kind, change)).toContainEqual(expect.stringContaining(message));
  });

  it('when a command that reports success changes a byte', async () => {
    const command = async (...args) => {
      const outcome = await fl(...args);
      if (args.includes('--onto')) appendFileSync(args[2], '\n');
      return outcome;
    };
    expect(await failuresWith('sample enigma', 'json', ['', ''], { command })).toEqual([
      expect.stringContaining('it changes'),
    ]);
  });

  it('for an entry that silences nothing, whatever is listed as found since', async () => {
    const foundSince = ['weapon/implausible', 'silence/unused'].map((code) => ({ code, in: /./ }));
    expect(await failuresWith('example weapon/implausible', 'baseline', ['18000.0', '1'], { foundSince })).toEqual([
      expect.stringContaining('silence/unused'),
    ]);
  });
});
