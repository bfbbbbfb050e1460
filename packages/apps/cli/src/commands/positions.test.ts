// Edits of lists that other values refer to by position.
import { join } from 'node:path';
import { parse, setValues } from '@fl/toolkit';
import { describe, expect, it } from 'vitest';
import { samples } from '../../../../../test-corpus.fixture';
import { sandbox } from '../cli.fixture';

const LEV = 'force-engine/depot/DEPOT.LEV';
const O = 'force-engine/depot/DEPOT.O';
const INF = 'force-engine/depot/DEPOT.INF';
const TFEM = 'force-engine/quarry.tfem';
const LVT = 'outlaws/RANCH.LVT';

function open(...folders) {
  const box = sandbox();
  for (const folder of folders.length > 0 ? folders : ['force-engine', 'outlaws'])
    box.copy(join(samples, folder), folder);
  const value = async (path) => JSON.parse((await box.fl('get', path)).stdout);
  /** Exports a file, edits the document, and writes it back. */
  const onto = async (path, recipe, ...flags) => {
    await box.fl('convert', path, 'edit.json', '--force');
    const document = JSON.parse(box.text('edit.json'));
    recipe(document.value);
    box.write('edit.json', JSON.stringify(document));
    return box.fl('convert', 'edit.json', path, '--onto', path, ...flags);
  };
  return { ...box, value, onto };
}

/** The name of every texture that is shown, found without the format's own rules. */
function shownTextures(level) {
  const shown = [];
  JSON.stringify(level, (key, index) => {
    if (/^index$/i.test(key)) shown.push((level.textures ?? level.Textures)[index]);
    return index;
  });
  return shown;
}

/** Each wall of a LEV as its ends, with those of the wall that it opens into. */
function openings({ sectors }) {
  const ends = (sector, wall) => wall && `${sector.id}: ${sector.vertices[wall.left]} ${sector.vertices[wall.right]}`;
  const behind = ({ adjoin, mirror }) => ends(sectors[adjoin], sectors[adjoin]?.walls[mirror]);
  return Object.fromEntries(
    sectors.flatMap((sector) => sector.walls.map((wall) => [ends(sector, wall), behind(wall)])),
  );
}

describe('fl set', () => {
  it.each([
    [LEV, 'textures[1]'],
    [LEV, 'sectors[0]'],
    [LEV, 'sectors[0].walls[0]'],
    [LEV, 'sectors[0].vertices[1]'],
    [O, 'sprites[0]'],
    [INF, 'items[0].sequence[2]'],
    [LVT, 'textures[0]'],
    [LVT, 'sectors[0]'],
    [TFEM, 'Textures[0]'],
    [TFEM, 'Sectors[0]'],
  ])('refuses to delete from %s %s', async (path, selector) => {
    const { fl, snapshot } = open();
    const before = snapshot();
    expect(await fl('set', path, '--delete', selector)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('by position'),
    });
    expect(snapshot()).toEqual(before);
  });

  it.each([
    [LEV, 'textures'],
    [LVT, 'textures'],
    [TFEM, 'Textures'],
  ])('keeps every other texture of %s with --renumber', async (path, key) => {
    const { fl, value } = open();
    const before = await value(path);
    expect(await fl('set', path, '--delete', `${key}[1]`, '--renumber')).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('renumbered'),
    });
    const expected = shownTextures(before).map((name) => (name === before[key][1] ? undefined : name));
    expect(shownTextures(await value(path))).toEqual(expected);
  });

  it.each(['sectors[0]', 'sectors[1]', 'sectors[0].walls[0]', 'sectors[1].walls[0]'])(
    'keeps every other opening when %s goes',
    async (selector) => {
      const { fl, value } = open();
      const before = openings(await value(LEV));
      expect((await fl('set', LEV, '--delete', selector, '--renumber', '--force')).status).toBe(0);
      const after = openings(await value(LEV));
      expect(after).toEqual(
        Object.fromEntries(Object.keys(after).map((wall) => [wall, before[wall] in after ? before[wall] : undefined])),
      );
    },
  );

  it('renumbers the walls that the INF names', async () => {
    const { fl, text } = open();
    const before = text(INF);
    expect((await fl('set', LEV, '--delete', 'sectors[name=dock].walls[0]', '--renumber')).status).toBe(0);
    expect(text(INF)).toBe(before.replace('num: 1', 'num: 0').replace('dock(1)', 'dock(0)'));
  });

  it('renumbers the stops of an elevator', async () => {
    const { fl, text } = open();
    await fl('set', INF, 'items[1].sequence[2].value=goto_stop 1');
    expect((await fl('set', INF, '--delete', 'items[0].sequence[2]', '--renumber')).status).toBe(0);
    expect(text(INF)).toMatch(/message: 0 complete next_stop.*message: goto_stop 0.*message: 1 dock/s);
  });

  it('cannot renumber away a vertex that a wall needs', async () => {
    expect(await open().fl('set', LEV, '--delete', 'sectors[0].vertices[1]', '--renumber')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('first delete it'),
    });
  });

  it('takes a position that is set with the deletion for an old one', async () => {
    const { fl, value } = open();
    const { textures } = await value(LEV);
    await fl('set', LEV, 'sectors[0].walls[0].mid.index=2', '--delete', 'textures[1]', '--renumber');
    const after = await value(LEV);
    expect(after.textures[after.sectors[0].walls[0].mid.index]).toBe(textures[2]);
  });

  it('refuses a list that is set in another order, and lets slots be renamed, added and dropped', async () => {
    const { fl, value } = open();
    const { textures } = await value(LEV);
    expect((await fl('set', LEV, `textures=${JSON.stringify(textures.toReversed())}`)).status).toBe(1);
    expect((await fl('set', LEV, `textures[0]=${textures[1]}`, 'textures[+]=NEW.BM')).status).toBe(0);
    expect((await fl('set', LEV, '--delete', 'textures[-1]')).status).toBe(0);
    expect((await fl('set', O, '--delete', 'objects[1]')).status).toBe(0);
  });

  it('leaves the references alone with --force, as the library does', async () => {
    const { fl, value, bytes } = open();
    const { sectors } = await value(LEV);
    const original = await parse(bytes(LEV), { path: LEV });
    const { document } = setValues(original, { assignments: ['textures[+]=NEW.BM'], deletions: ['textures[1]'] });
    expect(document.value.sectors).toEqual(sectors);
    await fl('set', LEV, '--delete', 'textures[1]', '--force');
    expect((await value(LEV)).sectors).toEqual(sectors);
  });

  it('keeps the messages of a location objective with their member', async () => {
    const { fl, value } = open('enigma');
    const path = 'enigma/missions/north-atlantic/slow-convoy.ems';
    const [member] = (await value(path)).objectives[0].members;
    const messages = ['first', 'second'].map((text) => ({ faction: 'generic', type: 'success', text }));
    const members = [member, { ...member, timeLimit: 77 }];
    const settings = ['order=location', `members=${JSON.stringify(members)}`, `messages=${JSON.stringify(messages)}`];
    await fl('set', path, ...settings.map((setting) => `objectives[0].${setting}`), '--force');
    const deletion = ['--delete', 'objectives[0].members[0]'];
    expect((await fl('set', path, ...deletion)).stderr).toContain('change both together');
    expect((await fl('set', path, ...deletion, '--delete', 'objectives[0].messages[0]')).status).toBe(0);
  });
});

describe('fl convert --onto', () => {
  it.each([
    ['an inserted texture', (level) => level.textures.unshift('NEW.BM')],
    ['sorted textures', (level) => level.textures.reverse()],
    ['sorted sectors', (level) => level.sectors.reverse()],
    ['sorted walls', (level) => level.sectors[0].walls.reverse()],
    ['an inserted vertex', (level) => level.sectors[0].vertices.unshift([99, 99])],
  ])('refuses %s, and renumbers on request', async (_, recipe) => {
    const { onto, value } = open();
    const before = await value(LEV);
    expect(await onto(LEV, recipe)).toMatchObject({ status: 1, stderr: expect.stringContaining('--renumber') });
    expect((await onto(LEV, recipe, '--renumber')).status).toBe(0);
    const after = await value(LEV);
    expect(after).not.toEqual(before);
    expect(openings(after)).toEqual(openings(before));
    expect(shownTextures(after).sort()).toEqual(shownTextures(before).sort());
  });

  it.each([
    [LEV, 'textures[1]'],
    [LEV, 'sectors[0]'],
    [LVT, 'sectors[0]'],
    [TFEM, 'Sectors[0]'],
  ])('accepts %s without %s from a script that renumbered', async (path, selector) => {
    const other = open();
    await other.fl('set', path, '--delete', selector, '--renumber', '--force');
    const renumbered = await other.value(path);
    expect((await open().onto(path, (level) => Object.assign(level, renumbered))).stderr).not.toContain('by position');
  });

  it('refuses a sheet in which a texture was emptied', async () => {
    const { fl, text, write, value } = open();
    const { textures } = await value(LEV);
    await fl('convert', 'force-engine/depot', 'levels.csv', '--as', 'lev');
    write('levels.csv', text('levels.csv').replace(textures[1], ''));
    const back = ['convert', 'levels.csv', 'force-engine/depot', '--onto', 'force-engine/depot'];
    expect((await fl(...back)).stderr).toContain('--renumber');
    expect((await fl(...back, '--renumber')).status).toBe(0);
  });

  it('accepts a sector that is moved by its own width', async () => {
    const shift = ({ sectors: [, { vertices }] }) => {
      const xs = vertices.map(([x]) => x);
      const width = Math.max(...xs) - Math.min(...xs);
      for (const vertex of vertices) vertex[0] += width;
    };
    expect((await open().onto(LEV, shift)).status).toBe(0);
  });
});

describe('a line that leaves a manifest', () => {
  const IDS = '_weapons.txt';
  const files = { [IDS]: '1 a.weapon\r\n2 b.weapon\r\n3 c.weapon\r\n' };

  it.each([
    [['--delete', 'entries[id=2]'], '// DELETED - 2\r\n'],
    [['--delete', 'entries[id=2]', '--force'], ''],
    [['entries[id=2].id=9'], '9 b.weapon\r\n'],
  ])('by set %j', async (args, line) => {
    const { fl, text } = sandbox(files);
    await fl('set', IDS, ...args);
    expect(text(IDS)).toBe(files[IDS].replace('2 b.weapon\r\n', line));
  });

  it('by --onto gets its tombstone', async () => {
    const { write, onto, text } = open('enigma');
    write(IDS, files[IDS]);
    await onto(IDS, ({ entries }) => entries.pop());
    expect(text(IDS)).toBe(files[IDS].replace('3 c.weapon', '// DELETED - 3'));
  });
});
