import { gob, zip } from '@fl/archive';
import { expect, it } from 'vitest';
import { samples } from '../../../../../test-corpus.fixture';
import { sandbox } from '../cli.fixture';

const maps = `${samples}/force-engine`;
const COUNTS = { sectors: 6, textures: 7, objects: 8 };
const jsonOf = async (result) => JSON.parse((await result).stdout);
const entriesOf = (format, bytes) =>
  new Map(format.parse(bytes).value.entries.map(({ name, data }) => [name, Buffer.from(data)]));

/** The GOB as levels are handed out: zipped with a readme, and here on a Mac. */
function zipped() {
  const box = sandbox(maps);
  const entries = [
    { name: 'depot.gob', data: new Uint8Array(box.bytes('depot.gob')) },
    { name: 'readme.txt', data: new TextEncoder().encode('Have fun.') },
    { name: '__MACOSX/._depot.gob', data: Uint8Array.of(0, 5, 22, 7) },
  ];
  box.write('depot.zip', zip.stringify({ entries }));
  return box;
}

it.each(['depot/DEPOT.LEV', 'depot', 'depot.gob', 'depot.zip', 'depot.zip/depot.gob'])(
  '%s is checked, counted, drawn and converted with its objects',
  async (path) => {
    const { fl, text } = zipped();
    expect((await jsonOf(fl('check', path, '--format', 'json'))).diagnostics).toEqual([]);
    expect((await jsonOf(fl('info', path, '--format', 'json'))).counts).toMatchObject(COUNTS);
    await fl('render', path, '-o', 'map.svg');
    expect(text('map.svg')).toContain('6 sectors, 8 objects');
    expect((await fl('convert', path, 'map.tfem')).status).toBe(0);
    expect((await jsonOf(fl('info', 'map.tfem', '--format', 'json'))).counts).toMatchObject(COUNTS);
  },
);

it('an edit inside a zipped GOB leaves every other entry as it was', async () => {
  const { fl, bytes } = zipped();
  const expected = entriesOf(gob, bytes('depot.gob'));
  expected.set(
    'DEPOT.LEV',
    Buffer.from(String(expected.get('DEPOT.LEV')).replace(/(NAME +lift\s+AMBIENT +)\d+/, '$15')),
  );
  expect((await fl('set', 'depot.zip/depot.gob/DEPOT.LEV', 'sectors[name=lift].ambient=5')).status).toBe(0);
  const outer = entriesOf(zip, bytes('depot.zip'));
  expect([entriesOf(gob, outer.get('depot.gob')), String(outer.get('readme.txt'))]).toEqual([expected, 'Have fun.']);
});

it('an edit that points an adjoin at nothing is refused', async () => {
  const { fl, bytes } = sandbox(maps);
  const before = bytes('depot.gob');
  const { status, stderr } = await fl('set', 'depot.gob/DEPOT.LEV', 'sectors[0].walls[0].adjoin=99');
  expect([status, stderr, bytes('depot.gob')]).toEqual([1, expect.stringContaining('no sector 99'), before]);
});

it('a level comes back from TFEM with the same values', async () => {
  const { fl } = sandbox(maps);
  await fl('convert', 'depot.gob', 'depot.tfem');
  expect((await fl('convert', 'depot.tfem', 'out/DEPOT.LEV')).status).toBe(0);
  for (const name of ['DEPOT.LEV', 'DEPOT.O'])
    expect(await jsonOf(fl('get', `out/${name}`))).toEqual(await jsonOf(fl('get', `depot/${name}`)));
});

it.each([
  ['lev-trailing-byte', /LIGHT: 0\s+Q\s*$/],
  ['lev-control-name', 'LEVELNAME \x1b\x08\r\n'],
])('%s goes to TFEM and back with no --lossy', async (name, kept) => {
  const { fl, text } = sandbox(`${samples}/cases/dark-forces/${name}`);
  const original = text('ROOM.LEV');
  expect((await fl('convert', 'ROOM.LEV', 'room.tfem')).status).toBe(0);
  expect((await fl('convert', 'room.tfem', 'out/ROOM.LEV')).status).toBe(0);
  expect(text('out/ROOM.LEV')).toMatch(kept);
  expect((await fl('convert', 'room.tfem', 'ROOM.LEV', '--onto', 'ROOM.LEV')).status).toBe(0);
  expect(text('ROOM.LEV')).toBe(original);
});

it.each([['info'], ['render', '-o', 'room.svg']])(
  '%s says what it left unread, though that is only a note',
  async (command, ...rest) => {
    const { fl } = sandbox(`${samples}/cases/dark-forces/lev-trailing-byte`);
    expect(await fl(command, 'ROOM.LEV', ...rest)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('level/never-read'),
    });
  },
);

it.each(['check', 'roundtrip'])('%s names the damage in a zipped level once', async (command) => {
  const { status, stdout } = await sandbox(`${samples}/cases/other/zip-damaged`).fl(command, 'room.zip');
  expect([status, stdout.match(/declares 1639/g)]).toEqual([1, ['declares 1639']]);
});

it('a level edited as TFEM goes back into its own files, comments and all', async () => {
  const { fl, text } = sandbox(maps);
  const level = text('depot/DEPOT.LEV');
  const objects = text('depot/DEPOT.O');
  await fl('convert', 'depot/DEPOT.LEV', 'depot.tfem');
  await fl('set', 'depot.tfem', 'Sectors[4].Floor.HeightOffset=-3');
  expect((await fl('convert', 'depot.tfem', 'depot/DEPOT.LEV', '--onto', 'depot/DEPOT.LEV')).status).toBe(0);
  expect([text('depot/DEPOT.LEV'), text('depot/DEPOT.O')]).toEqual([
    level.replace(/(SECOND ALTITUDE +)2.50/, '$13.00'),
    objects,
  ]);
});

it('an export that loses something lists it, and needs --lossy', async () => {
  const { fl, text } = sandbox(maps);
  const { status, stderr } = await fl('convert', 'quarry.tfem', 'QUARRY.LEV');
  expect([status, stderr]).toEqual([1, expect.stringContaining('Sectors[0].Floor.Slope cannot be stored')]);
  expect(() => text('QUARRY.LEV')).toThrow();
  expect((await fl('convert', 'quarry.tfem', 'QUARRY.LEV', '--lossy')).status).toBe(0);
  expect(text('QUARRY.O')).toContain('LOGIC: GENERATOR STORM1');
});

it('the INF is checked against the sectors of its level', async () => {
  const { fl } = sandbox(maps);
  await fl('set', 'depot.gob/DEPOT.LEV', 'sectors[name=lift].name=lifts');
  const { diagnostics } = await jsonOf(fl('check', 'depot.gob', '--format', 'json'));
  expect(diagnostics.map(({ file, code }) => `${file} ${code}`)).toEqual(
    Array(2).fill('depot.gob/DEPOT.INF dark-forces/unknown-sector'),
  );
});

it('asks which of several levels to draw', async () => {
  const { fl, write, bytes } = sandbox(maps);
  write('depot/MINE.LEV', bytes('depot/DEPOT.LEV'));
  expect(await fl('render', 'depot', '-o', 'map.svg')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Name one file to draw'),
  });
});

it.each(['check', 'info'])('%s says what a level under another name looks like', async (command) => {
  const { fl, write, bytes } = sandbox(maps);
  write('DEPOT.bak', bytes('depot/DEPOT.LEV'));
  expect(await fl(command, 'DEPOT.bak')).toMatchObject({ status: 2, stderr: expect.stringContaining('--as lev.') });
});
