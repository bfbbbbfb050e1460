// The example plug-in without tarballs. It is bundled with its own copy of every package, as an outsider's would be.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as core from '@fl/core';
import { diagnose, ReadBackError, subjectOf } from '@fl/core/format';
import { compile } from '@fl/ohm-compiler';
import { checkLaws } from '@fl/testing';
import { buildSync } from 'esbuild';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { sandbox } from '../../../packages/apps/cli/src/cli.fixture';
import { editorOn, startServer } from '../../../packages/apps/language-server/src/editor.fixture';
import { repository } from './consumer';

const example = join(repository, 'examples/balloons');
const folder = mkdtempSync(join(tmpdir(), 'fl-plugin-'));
afterAll(() => rmSync(folder, { recursive: true }));
cpSync(example, folder, { recursive: true });
const grammar = readFileSync(join(example, 'ini.ohm'), 'utf8');
writeFileSync(join(folder, 'ini.generated.js'), compile(grammar, { language: 'js' }));
writeFileSync(join(folder, 'copy.js'), "export * from '@fl/core';");
buildSync({
  absWorkingDir: folder,
  entryPoints: ['plugin.js', 'laws.js', 'copy.js'],
  outdir: 'dist',
  bundle: true,
  format: 'esm',
  target: 'node20',
  conditions: ['@fl/source'],
  nodePaths: [join(import.meta.dirname, '../node_modules'), join(repository, 'node_modules')],
});
const built = (name) => join(folder, 'dist', name);

const ZEPHYR = 'mod/balloons/zephyr.ini';
const zephyr = readFileSync(join(example, ZEPHYR), 'utf8');

function mod() {
  const box = sandbox();
  box.copy(join(example, 'mod'), 'mod');
  return { ...box, fl: (...args) => box.fl(...args, '--plugin', built('plugin.js')) };
}

it('takes under 60 lines for its syntax', () => {
  expect(readFileSync(join(example, 'syntax.js'), 'utf8').split('\n').length).toBeLessThan(60);
});

it('has its files generated, with every key and no error', async () => {
  const { fl, snapshot } = mod();
  expect((await fl('generate', 'balloon', '-n', '20', '--seed', '1', '-o', 'seeds')).status).toBe(0);
  expect(Object.values(snapshot('seeds')).join()).toContain('basket_kg');
  const { stdout, stderr } = await fl('check', 'seeds');
  expect(stdout + stderr).toContain('Checked 20 files: 0 errors');
});

it('passes the laws', () => {
  expect(execFileSync(process.execPath, [built('laws.js')], { encoding: 'utf8' })).toBe(
    'balloon: 5 laws hold\nburner: 5 laws hold\n4 codes match their examples\n',
  );
});

describe('through --plugin', () => {
  it('is checked as a project, even from one file', async () => {
    const { fl, write } = mod();
    expect(await fl('check', 'mod')).toMatchObject({ status: 0, stdout: expect.stringContaining('Checked 3 files') });
    write(ZEPHYR, zephyr.replace('= twin', '= twinn'));
    const { status, stdout } = await fl('check', ZEPHYR, '--format', 'json');
    expect(status).toBe(1);
    expect(JSON.parse(stdout).diagnostics).toMatchObject([
      {
        code: 'balloons/missing-burner',
        line: 5,
        hint: 'Did you mean "twin"? Use the id of a burner, or add this burner to the burners folder.',
      },
    ]);
    expect((await fl('explain', 'balloons/missing-burner')).stdout).toContain('burner = twni');
  });

  it('is fixed and silenced', async () => {
    const { fl, write, text } = mod();
    write(ZEPHYR, zephyr.replace('= twin', '= twinn'));
    await fl('check', 'mod', '--fix', '--accept', 'balloons/missing-burner');
    expect(text(ZEPHYR)).toMatch(/^burner = twin +; the single/m);

    write(ZEPHYR, zephyr.replace('= 80', '= 800'));
    expect((await fl('check', 'mod')).status).toBe(1);
    write('mod/fl.toml', 'version = 1\n[severity]\n"balloons/too-heavy" = "info"\n');
    expect((await fl('check', 'mod', '--strict')).status).toBe(0);
    write('mod/fl.toml', 'version = 1\n');
    write(ZEPHYR, zephyr.replace('= 80', '= 800 ; fl-ignore balloons/too-heavy'));
    expect((await fl('check', 'mod', '--strict')).status).toBe(0);
  });

  it('is layered over a base, also from an archive', async () => {
    const { fl, write } = mod();
    write('addon/balloons/extra.ini', zephyr);
    await fl('pack', 'mod', 'base.zip');
    expect((await fl('check', 'addon')).status).toBe(1);
    expect((await fl('check', 'addon', '--base', 'base.zip')).status).toBe(0);
    write('addon/fl.toml', 'version = 1\nbase = ["../base.zip"]\n');
    expect((await fl('check', 'addon')).status).toBe(0);
  });

  it('is read, set and compared', async () => {
    const { fl, text, copy } = mod();
    copy(join(example, 'mod'), 'old');
    expect((await fl('get', ZEPHYR, 'load.lift_kg')).stdout).toBe('600\n');
    expect((await fl('set', ZEPHYR, 'load.lift_kg=650', 'balloon.name=1984')).status).toBe(0);
    expect(text(ZEPHYR)).toBe(zephyr.replace('600.0', '650.0').replace('Zephyr', '1984'));
    expect(await fl('diff', 'old', 'mod')).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/load\.lift_kg.*600.*650/),
    });
    for (const line of ['roundtrip mod', 'info mod', `info ${ZEPHYR}`, 'schema burner', 'refs mod twin'])
      expect(await fl(...line.split(' ')), line).toMatchObject({ status: 0, stdout: expect.stringMatching(/\w/) });
  });

  it('refuses what it cannot hold, and what would add an error', async () => {
    const { fl, text } = mod();
    expect(await fl('set', ZEPHYR, 'balloon.name=a;b')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('without a semicolon'),
    });
    expect(await fl('set', ZEPHYR, 'load.basket_kg=900')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('balloons/too-heavy'),
    });
    expect(text(ZEPHYR)).toBe(zephyr);
  });

  it('is renamed and copied across files', async () => {
    const { fl, text } = mod();
    expect((await fl('rename', 'mod', 'twin', 'duo')).status).toBe(0);
    expect(text(ZEPHYR)).toMatch(/^burner = duo +; the single/m);
    expect(text('mod/balloons/mistral.ini')).toContain('burner=duo\n');
    expect((await fl('copy', 'mod', 'duo', 'trio')).status).toBe(0);
    expect(await fl('check', 'mod')).toMatchObject({ status: 0, stdout: expect.stringContaining('Checked 4 files') });
  });

  it.each([
    ['a sheet', 'mod/balloons', 'all.csv', 'all.csv'],
    ['JSON', ZEPHYR, 'one.json', 'one.json'],
    ['a folder of JSON', 'mod', 'json', 'json/balloons/zephyr.ini.json'],
  ])('goes to %s and back', async (_, from, to, edited) => {
    const { fl, text, write } = mod();
    expect((await fl('convert', from, to)).status).toBe(0);
    write(edited, text(edited).replace(/\b600\b/, '700'));
    expect((await fl('convert', to, from, '--onto', from)).status).toBe(0);
    expect(text(ZEPHYR)).toBe(zephyr.replace('600.0', '700.0'));
  });

  it('is served to an editor', async () => {
    const server = await startServer(undefined, ['--plugin', built('plugin.js')]);
    onTestFinished(() => server.stop());
    const editor = editorOn(server);
    for (const path of [ZEPHYR, 'mod/burners/twin.ini']) editor.write(path, readFileSync(join(example, path), 'utf8'));
    await editor.open(ZEPHYR);
    expect(editor.codes(ZEPHYR)).toEqual([]);
    expect((await editor.ask('hover', ZEPHYR, 'lift|_kg')).contents.value).toContain('What the envelope lifts.');
    expect(editor.places(await editor.ask('definition', ZEPHYR, '= tw|in'))).toEqual(['mod/burners/twin.ini: twin']);
    await editor.apply(await editor.ask('rename', ZEPHYR, '= tw|in', { newName: 'duo' }));
    expect(editor.text('mod/burners/twin.ini')).toContain('id = duo');

    await editor.replace(ZEPHYR, '= duo', '= du');
    expect(editor.codes(ZEPHYR)).toEqual(['balloons/missing-burner']);
    expect(JSON.stringify(await editor.ask('completion', ZEPHYR, '= du|'))).toContain('"label":"duo"');

    await editor.open('alone.ini', zephyr.replace('= 80', '= 800'));
    expect(editor.codes('alone.ini')).toEqual(['balloons/too-heavy']);
    expect(server.faults).toEqual([]);
  });
});

describe('a second copy of core', async () => {
  const other = await import(pathToFileURL(built('copy.js')).href);
  const [balloon] = (await import(pathToFileURL(built('plugin.js')).href)).default.formats;

  it('makes documents that this one can use', () => {
    const document = balloon.parse(zephyr);
    expect(subjectOf(document).value.load.lift_kg).toBe(600);
    const found = diagnose(document, (report) => report.error('x/y', ['load', 'lift_kg'], 'No.'));
    expect(found).toMatchObject([{ line: 8 }]);
    expect(() => checkLaws(balloon, document.bytes())).not.toThrow();
    expect(() => document.edit(({ balloon: draft }) => Object.assign(draft, { name: ' x' }))).toThrow(ReadBackError);
  });

  it('makes dates and errors that this one knows', () => {
    expect(other.DateTime).not.toBe(core.DateTime);
    const date = new other.DateTime('1979-05-27');
    expect(core.equal(date, new core.DateTime('1979-05-27'))).toBe(true);
    expect(core.toJson(date)).toEqual({ $date: '1979-05-27' });
    expect(new other.FileError('a', 'no.')).toBeInstanceOf(core.FileError);
    expect(new other.EditError([], 'no.')).toBeInstanceOf(core.EditError);
  });

  it('is not taken for another class, or for a subclass', () => {
    class OwnError extends core.EditError {}
    const error = new other.EditError([], 'no.');
    expect([core.FileError, ReadBackError, OwnError].filter((type) => error instanceof type)).toEqual([]);
    expect(new OwnError([], 'no.')).toBeInstanceOf(OwnError);
    expect([null, 'text', new Error()].filter((value) => value instanceof core.EditError)).toEqual([]);
  });
});

it('starts and builds a mod', async () => {
  const box = mod();
  expect((await box.fl('new', 'balloons', 'fresh')).stdout).toMatch(/fl check \. --plugin .*plugin\.js/);
  expect((await box.fl('check', 'fresh', '--strict')).status).toBe(0);
  box.write('fresh/notes.txt', 'private');
  box.write('fresh/pictures/first.png', 'a picture');
  const { files } = JSON.parse((await box.fl('build', 'fresh', '-o', 'fresh.zip', '--format', 'json')).stdout);
  expect(files).toEqual(['balloons/first.ini', 'burners/single.ini', 'pictures/first.png']);
});
