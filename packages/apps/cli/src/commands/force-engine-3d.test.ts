import { createArchive, openArchive } from '@fl/archive';
import { describe, expect, it } from 'vitest';
import { samples } from '../../../../../test-corpus.fixture';
import { png, toRgba } from '../../../../base/png/src/index';
import { animatedBm, pal, rawBm } from '../../../../formats/dark-forces/src/bm/files.fixture';
import { objectionsTo, readGlb } from '../../../../formats/tfem/src/model/glb.fixture';
import { sandbox } from '../cli.fixture';

const maps = `${samples}/force-engine`;
/** Colour 1 is red, 2 green and 3 blue. */
const PALETTE = pal(0, 0, 0, 63, 0, 0, 0, 63, 0, 0, 0, 63);
const RED = '255,0,0,255';
const GREEN = '0,255,0,255';
const BLUE = '0,0,255,255';
const CLEAR = '0,0,0,0';

const plain = (color) => rawBm([[color]]);
const archive = (kind, files) => createArchive(kind, new Map(Object.entries(files)));

function colorsOf(bytes) {
  const rgba = toRgba(png.parse(bytes).value);
  return Array.from({ length: rgba.length / 4 }, (_, at) => rgba.subarray(4 * at, 4 * at + 4).join());
}

function colorsIn(bytes, texture) {
  const { json, imageOf } = readGlb(bytes);
  return colorsOf(imageOf(json.materials.find(({ name }) => name === texture)));
}

describe('a level in 3D', () => {
  it.each(['depot/DEPOT.LEV', 'depot', 'depot.gob', 'depot.zip', 'quarry.tfem', 'RANCH.LVT', 'ranch.lab/RANCH.LVB'])(
    'is made from %s',
    async (path) => {
      const { fl, bytes, copy, write } = sandbox(maps);
      copy(`${samples}/outlaws`);
      write('depot.zip', archive('zip', { 'depot.gob': bytes('depot.gob') }));
      expect(await fl('convert', path, 'out.glb')).toMatchObject({
        status: 0,
        stderr: expect.stringContaining('plain colour'),
      });
      expect(await objectionsTo(bytes('out.glb'))).toEqual([]);
      expect(readGlb(bytes('out.glb')).json.nodes[0].name).toBe('object 0 PLAYER');
    },
  );

  it('takes textures from beside the archive, from within it and from a base, in that order', async () => {
    const { fl, bytes, write } = sandbox(maps);
    const level = { 'DEPOT.LEV': bytes('depot/DEPOT.LEV'), 'CONCRETE.BM': plain(2), 'PANEL.BM': plain(2) };
    write('mod/depot.gob', archive('gob', level));
    write('mod/concrete.bm', plain(1));
    write('game/DARK.GOB', archive('gob', { 'DEPOT.PAL': PALETTE }));
    write(
      'game/TEXTURES.GOB',
      archive('gob', { 'PANEL.BM': plain(3), 'GRATE.BM': plain(3), 'WATER.BM': plain(3).subarray(0, 32) }),
    );
    const { status, stderr } = await fl('convert', 'mod/depot.gob', 'out.glb', '--base', 'game');
    expect([status, await objectionsTo(bytes('out.glb'))]).toEqual([0, []]);
    expect(['CONCRETE.BM', 'PANEL.BM', 'GRATE.BM'].map((name) => colorsIn(bytes('out.glb'), name)[0])).toEqual([
      RED,
      GREEN,
      BLUE,
    ]);
    expect(stderr).toContain('TEXTURES.GOB/WATER.BM is left out: it ends after 0 of its 1 pixels.');
    expect((await fl('convert', 'mod/depot.gob', 'grey.glb')).stderr).toContain('"DEPOT.PAL" is missing or damaged');
  });

  it('is whole when the level has only text that the game skips', async () => {
    const { fl, write, text } = sandbox(maps);
    write('depot/DEPOT.LEV', `${text('depot/DEPOT.LEV')}The end.\r\n`);
    expect((await fl('convert', 'depot', 'out.glb')).status).toBe(0);
  });

  it('needs no --lossy for a line that cannot be read, and replaces no file unasked', async () => {
    const { fl, write, text, bytes } = sandbox(maps);
    write('depot/DEPOT.LEV', text('depot/DEPOT.LEV').replace(/AMBIENT +\d+/, 'AMBIENT bright'));
    expect((await fl('convert', 'depot', 'out.glb')).stderr).toContain('level/bad-line');
    expect(await objectionsTo(bytes('out.glb'))).toEqual([]);
    expect((await fl('convert', 'quarry.tfem', 'out.glb')).stderr).toContain('Replace it with --force');
    expect((await fl('convert', 'quarry.tfem', 'out.glb', '--onto', 'out.glb')).status).toBe(2);
  });
});

describe('a texture', () => {
  const shown = (svg) => colorsOf(Buffer.from(/base64,([^"]*)/.exec(svg)[1], 'base64'));
  const sign = rawBm(
    [
      [1, 2],
      [3, 0],
    ],
    { isTransparent: true },
  );

  it.each(['depot/SWITCH.BM', 'mod.gob/SWITCH.BM'])("%s is drawn upright in its level's colours", async (path) => {
    const { fl, write, bytes } = sandbox(maps);
    const files = { 'DEPOT.LEV': bytes('depot/DEPOT.LEV'), 'DEPOT.PAL': PALETTE, 'SWITCH.BM': sign };
    for (const [name, content] of Object.entries(files)) write(`depot/${name}`, content);
    write('mod.gob', archive('gob', files));
    const { stdout } = await fl('render', path, '-o', '-');
    expect(stdout).toContain('2 × 2 pixels. Colours from DEPOT.PAL.');
    expect(shown(stdout)).toEqual([GREEN, CLEAR, RED, BLUE]);
  });

  it('is drawn in greys without a palette, and says so', async () => {
    const { fl } = sandbox({ 'FAN.BM': animatedBm(4, [[[1]], [[55]]]) });
    const { stdout } = await fl('render', 'FAN.BM', '-o', '-');
    expect(stdout).toContain('2 frames of 1 × 1 pixels. Shown in grey');
    expect(shown(stdout)).toEqual(['254,254,254,255', '200,200,200,255']);
  });

  it('is reported once when it is damaged, and cannot be edited', async () => {
    const { fl, write } = sandbox(maps);
    write('depot/DOOR.BM', sign.subarray(0, 33));
    write('depot/SWITCH.BM', sign);
    expect((await fl('check', 'depot')).stdout.match(/it ends after 1 of its 4 pixels/g)).toHaveLength(1);
    expect((await fl('set', 'depot/SWITCH.BM', 'compression=1')).stderr).toContain('cannot edit it');
  });
});

describe('a map as a GOB', () => {
  async function project() {
    const box = sandbox(maps);
    await box.fl('convert', 'depot', 'work/map.tfem');
    return box;
  }
  const entriesOf = (bytes) => openArchive(bytes).list();

  it('lists its level, takes along what lies beside the map, and checks clean', async () => {
    const { fl, write, bytes, text } = await project();
    const textures = text('work/map.tfem').match(/\w+\.BM/g);
    write(
      'work/map.tfem',
      text('work/map.tfem').replace(
        /\w+\.(WAX|FME|3DO|VOC|VUE)/g,
        (_, kind) => ({ VOC: 'DOOR.VOC', FME: 'CHAIN.FME', VUE: 'TIE.VUE' })[kind] ?? `DEFAULT.${kind}`,
      ),
    );
    for (const name of [...textures, 'UNUSED.BM']) write(`work/${name.toLowerCase()}`, plain(1));
    write('work/DEPOT.PAL', PALETTE);
    write('work/DEPOT.CMP', new Uint8Array(8320));
    write('work/map.inf', bytes('depot/DEPOT.INF'));
    expect(await fl('convert', 'work/map.tfem', 'NEW.GOB')).toMatchObject({
      status: 0,
      stderr: expect.not.stringContaining('assumed'),
    });
    const level = ['CMP', 'GOL', 'INF', 'LEV', 'O', 'PAL'].map((extension) => `DEPOT.${extension}`);
    expect(await entriesOf(bytes('NEW.GOB'))).toEqual([...level, 'JEDI.LVL', ...textures].sort());
    expect((await fl('get', 'NEW.GOB/JEDI.LVL', 'levels[0].stem')).stdout).toContain('DEPOT');
    expect(JSON.parse((await fl('check', 'NEW.GOB', '--format', 'json')).stdout).diagnostics).toEqual([]);
  });

  it("stands in for the game's first level when it names no slot, and packs nothing from a base", async () => {
    const { fl, write, bytes, text } = await project();
    write('work/map.tfem', text('work/map.tfem').replace(/SlotName: .*/, 'DisplayName: "Depot, #2"'));
    write('game/PANEL.BM', plain(1));
    write('game/SECBASE.INF', bytes('depot/DEPOT.INF'));
    expect((await fl('convert', 'work/map.tfem', 'NEW.GOB', '--base', 'game')).stderr).toMatch(
      /so the level is named SECBASE.*no INF/s,
    );
    expect(await entriesOf(bytes('NEW.GOB'))).toEqual([
      'JEDI.LVL',
      'SECBASE.GOL',
      'SECBASE.INF',
      'SECBASE.LEV',
      'SECBASE.O',
    ]);
    expect((await fl('get', 'NEW.GOB/JEDI.LVL', 'levels[0].title')).stdout).toContain('Depot 2');
    expect((await fl('check', 'NEW.GOB')).status).toBe(0);
  });

  it('needs consent for losses, and leaves an archive that exists alone', async () => {
    const { fl, everything } = await project();
    const before = everything();
    expect((await fl('convert', 'quarry.tfem', 'NEW.GOB')).stderr).toContain('--lossy');
    expect((await fl('convert', 'work/map.tfem', 'depot.gob')).stderr).toContain('none of it would be kept');
    expect((await fl('convert', 'work/map.tfem', 'depot.gob', '--onto', 'depot.gob')).status).toBe(2);
    expect(everything()).toEqual(before);
  });
});
