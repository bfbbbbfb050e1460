import { execFile, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { corpus, hasCorpus, samples } from '../../../../../test-corpus.fixture';
import { sandbox } from '../cli.fixture';
import { asOldSheet, refusal, WEAPONS } from './sheet.fixture';

const hasLibreOffice = spawnSync('soffice', ['--version']).status === 0;
if (!hasLibreOffice) console.warn('LibreOffice (soffice) is not installed, so the tests that need it are skipped.');

const FOLDERS = {
  fighters: WEAPONS,
  sots: `${samples}/sots/Weapons`,
  ...(hasCorpus && { real: `${corpus}/sots/bsots/Weapons` }),
};
const NAMES = Object.keys(FOLDERS);

describe.skipIf(!hasLibreOffice).each([
  ['English', 'en_US.UTF-8'],
  ['German', 'de_DE.UTF-8'],
])('LibreOffice in %s', (language, locale) => {
  let profile = '';
  beforeAll(() => {
    profile = mkdtempSync(join(tmpdir(), 'fl-soffice-'));
  });
  afterAll(() => rmSync(profile, { recursive: true, force: true }));

  /** Exports each folder, and gives a way to open and save the sheets in `saved`. */
  async function exported(extension) {
    const box = sandbox();
    for (const [name, folder] of Object.entries(FOLDERS)) box.copy(folder, name);
    await box.fl('set', 'fighters/dart.toml', 'weapon.name==Р-73; "Archer" \u0081\ufffd', 'load.weight_lb=1.995');
    for (const name of NAMES) await box.fl('convert', name, `${name}.${extension}`);
    const save = (files, ...options) =>
      promisify(execFile)(
        'soffice',
        [`-env:UserInstallation=${pathToFileURL(profile)}`, '--headless', ...options, '--outdir', 'saved', ...files],
        { cwd: box.root, env: { ...process.env, LC_ALL: locale } },
      );
    const back = (sheet, name) => box.fl('convert', `saved/${sheet}`, name, '--onto', name);
    async function expectNoChange(sheet, name) {
      const before = box.snapshot(name);
      const { status, stdout, stderr } = await back(sheet, name);
      expect({ status, stdout }, stderr).toEqual({ status: 0, stdout: '' });
      // With no row left alone, every cell equals its file's value, whatever the stamps say.
      expect(stderr).not.toContain('Not changed, because');
      expect(box.snapshot(name)).toEqual(before);
    }
    return { ...box, save, back, expectNoChange };
  }

  it('opens and saves CSV with no change', async () => {
    const { write, text, save, back, expectNoChange } = await exported('csv');
    for (const name of NAMES) write(`old-${name}.csv`, asOldSheet(text(`${name}.csv`)));
    // Commas, double quotes and UTF-8. The language is left to the locale.
    const filter = 'Text - txt - csv (StarCalc):44,34,76';
    const files = NAMES.flatMap((name) => [`${name}.csv`, `old-${name}.csv`]);
    await save(files, `--infilter=${filter}`, '--convert-to', `csv:${filter}`);
    for (const name of NAMES) await expectNoChange(`${name}.csv`, name);

    // The old spelling shows that the locale is in force.
    for (const name of NAMES.filter((name) => name !== 'sots')) {
      if (language === 'English') await expectNoChange(`old-${name}.csv`, name);
      else expect(await back(`old-${name}.csv`, name)).toMatchObject(refusal(/1,000 times/));
    }
  });

  it('opens and saves .xlsx with no change', async () => {
    const { save, expectNoChange } = await exported('xlsx');
    const files = NAMES.map((name) => `${name}.xlsx`);
    await save(files, '--convert-to', 'xlsx');
    for (const name of NAMES) await expectNoChange(`${name}.xlsx`, name);

    await save(files, '--convert-to', 'csv:Text - txt - csv (StarCalc):59,34,76');
    await expectNoChange('sots.csv', 'sots');
  });
});
