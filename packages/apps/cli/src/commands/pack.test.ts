import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { gob, openArchive, zip } from '@fl/archive';
import { describe, expect, it } from 'vitest';
import { sandbox } from '../cli.fixture';

const archiveOf = (format, files) =>
  Buffer.from(
    format.stringify({ entries: Object.entries(files).map(([name, data]) => ({ name, data: Buffer.from(data) })) }),
  );

const LEVEL = { 'SECBASE.O': 'O 1.1', 'SECBASE.LEV': 'LEV 2.1' };
const MOD = { 'Weapons/laser.weapon': 'weapon {}', 'readme.txt': 'Hello' };
const inFolder = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));

describe('fl pack', () => {
  it.each([
    ['zip', 'out.gob', ['--to', 'zip']],
    ['gob', 'out.gob', ['--to', 'gob']],
    ['zip', 'out.zip', []],
    ['lab', 'OUT.LAB', []],
  ])('writes a %s as %s, which extracts to the same files', async (kind, name, options) => {
    const box = sandbox({ ...inFolder('in', LEVEL), 'in/.DS_Store': 'litter' });
    expect((await box.fl('pack', 'in', name, ...options)).status).toBe(0);
    expect(openArchive(box.bytes(name)).kind).toBe(kind);
    expect((await box.fl('extract', name, 'back')).status).toBe(0);
    expect(box.snapshot('back')).toEqual(LEVEL);
  });

  it.each([
    [['out.gob'], 2, 'Add --to zip for Sword of the Stars, or --to gob for Dark Forces'],
    [['out.gob', '--to', 'gob'], 1, 'cannot contain folders'],
    [['old.zip'], 1, '--onto old.zip'],
    [['out.zip', '--prune'], 2, 'needs --onto'],
    [['out.gob', '--onto', 'old.zip', '--to', 'gob'], 2, 'is a zip archive'],
  ])('turns down %j and writes nothing', async (args, status, message) => {
    const box = sandbox({ ...inFolder('in', MOD), 'old.zip': archiveOf(zip, LEVEL) });
    const before = box.snapshot();
    expect(await box.fl('pack', 'in', ...args)).toMatchObject({ status, stderr: expect.stringContaining(message) });
    expect(box.snapshot()).toEqual(before);
  });

  it('replaces with --force, and never packs its own output', async () => {
    const box = sandbox({ ...MOD, 'mod.zip': 'old' });
    const { stdout } = await box.fl('pack', '.', 'mod.zip', '--force', '--format', 'json');
    expect(JSON.parse(stdout)).toEqual({ files: Object.keys(MOD), written: ['mod.zip'], diagnostics: [] });
  });

  it('changes only what differs with --onto, and removes only with --prune', async () => {
    const box = sandbox({ 'level.gob': archiveOf(gob, LEVEL), 'in/secbase.lev': 'LEV 2.1 new' });
    await box.fl('pack', 'in', 'level.gob', '--onto', 'level.gob');
    expect(box.bytes('level.gob')).toEqual(archiveOf(gob, { ...LEVEL, 'SECBASE.LEV': 'LEV 2.1 new' }));
    expect((await box.fl('pack', 'in', 'level.gob', '--onto', 'level.gob')).stderr).toContain('already contains');
    await box.fl('pack', 'in', 'less.gob.gz', '--onto', 'level.gob', '--prune');
    expect(gunzipSync(box.bytes('less.gob.gz'))).toEqual(archiveOf(gob, { 'SECBASE.LEV': 'LEV 2.1 new' }));
  });

  it('pipes into fl extract', async () => {
    const box = sandbox(inFolder('in', MOD));
    await box.pipe((await box.fl('pack', 'in', '-', '--to', 'zip')).bytes, 'extract', '-', 'back');
    expect(box.snapshot('back')).toEqual(box.snapshot('in'));
  });
});

describe('fl extract', () => {
  it('takes the files and folders that are named, from an archive inside another', async () => {
    const box = sandbox({ 'all.zip': archiveOf(zip, { 'mod.gob': archiveOf(zip, MOD) }) });
    expect((await box.fl('extract', 'all.zip/mod.gob', 'out', 'weapons')).status).toBe(0);
    expect(Object.values(box.snapshot('out'))).toEqual(['weapon {}']);
    expect((await box.fl('extract', 'all.zip/mod.gob', 'out', 'raedme.txt')).stderr).toContain(
      'Did you mean readme.txt?',
    );
  });

  it.each([[['--force']], [['--onto', 'out']]])('replaces a file only with %j', async (options) => {
    const box = sandbox({ 'level.gob': archiveOf(gob, LEVEL), 'out/SECBASE.O': 'mine' });
    expect((await box.fl('extract', 'level.gob', 'out')).status).toBe(1);
    expect(box.snapshot('out')).toEqual({ 'SECBASE.O': 'mine' });
    expect((await box.fl('extract', 'level.gob', 'out', ...options)).status).toBe(0);
    expect(box.snapshot('out')).toEqual(LEVEL);
  });

  it('leaves out, and reports, entries that climb or are damaged', async () => {
    const bytes = archiveOf(zip, { '../up.txt': 'x', 'bad.txt': 'flaw', 'good.txt': 'fine' });
    bytes[bytes.indexOf('flaw')] ^= 1;
    const box = sandbox({ 'mod.zip': bytes });
    const { status, stdout } = await box.fl('extract', 'mod.zip', 'out', '--format', 'json');
    expect([status, JSON.parse(stdout).diagnostics.map(({ code }) => code)]).toEqual([
      1,
      ['archive/unsafe-name', 'file/unreadable'],
    ]);
    expect(Object.values(box.snapshot())).toEqual([bytes.toString('latin1'), 'fine']);
  });

  it('writes through no link that leads out of the folder', async () => {
    const box = sandbox({ 'mod.zip': archiveOf(zip, MOD), 'out/keep': '' });
    mkdirSync(join(box.root, 'elsewhere'));
    symlinkSync(join(box.root, 'elsewhere'), join(box.root, 'out/Weapons'), 'junction');
    expect(await box.fl('extract', 'mod.zip', 'out', '--force')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('leads out'),
    });
    expect(box.snapshot('elsewhere')).toEqual({});
  });

  it.each([
    [
      'a name that is both a file and a folder',
      archiveOf(zip, { a: '', 'a/b': '' }),
      [],
      1,
      'both as a file and as a folder',
    ],
    [
      'more than the limit',
      archiveOf(zip, { a: 'a'.repeat(900), b: 'b'.repeat(900) }),
      ['--limit', 'inflatedBytes=1000'],
      1,
      'inflatedBytes',
    ],
    ['a truncated archive', archiveOf(gob, LEVEL).subarray(0, 12), [], 1, 'incomplete or damaged'],
    ['what is not an archive', 'GOB \x14\0\0\0', [], 2, 'Jedi Knight'],
  ])('writes nothing for %s', async (_, bytes, options, status, message) => {
    const box = sandbox({ 'in.gob': bytes });
    expect(await box.fl('extract', 'in.gob', 'out', ...options)).toMatchObject({
      status,
      stderr: expect.stringContaining(message),
    });
    expect(box.snapshot('out')).toEqual({});
  });
});
