import { expect, it } from 'vitest';
import { samples } from '../../../../../test-corpus.fixture';
import { sandbox } from '../cli.fixture';

const ranch = `${samples}/outlaws`;
const jsonOf = async (result) => JSON.parse((await result).stdout);

it('a level is counted and drawn with its objects, loose or in a LAB', async () => {
  const { fl, text } = sandbox(ranch);
  for (const path of ['RANCH.LVT', 'ranch.lab']) {
    const { counts } = await jsonOf(fl('info', path, '--format', 'json'));
    expect(counts).toMatchObject({ sectors: 5, walls: 26, vertices: 26, textures: 5, objects: 5 });
    await fl('render', path, '-o', `${path}.svg`);
    expect(text(`${path}.svg`)).toContain('RUSTLER');
  }
});

it('--fix mends counts and nothing else', async () => {
  const { fl, text, write } = sandbox(ranch);
  const original = text('RANCH.LVT');
  write('RANCH.LVT', original.replace('VERTICES 00011', 'VERTICES 00009').replace('NUMSECTORS 5', 'NUMSECTORS 50'));
  expect((await fl('check', '.')).status).toBe(1);
  expect((await fl('check', '.', '--fix')).status).toBe(0);
  expect(text('RANCH.LVT')).toBe(original);
});

it('an edit inside a LAB changes the bytes of its field alone', async () => {
  const { fl, bytes } = sandbox(ranch);
  const before = bytes('ranch.lab');
  expect((await fl('set', 'ranch.lab/RANCH.LVB', 'sectors[name=LOFT].ambient=11')).status).toBe(0);
  expect([...bytes('ranch.lab')].flatMap((byte, at) => (byte === before[at] ? [] : [[before[at], byte]]))).toEqual([
    [10, 11],
  ]);
});

it('a level edited as TFEM goes back into its own files, comments and all', async () => {
  const { fl, text } = sandbox(ranch);
  const level = text('RANCH.LVT');
  const objects = text('RANCH.OBT');
  await fl('convert', 'RANCH.LVT', 'ranch.tfem');
  await fl('set', 'ranch.tfem', 'Sectors[4].Floor.Height=-7', 'Sectors[2].Objects[0].Physics.Yaw=170');
  expect((await fl('convert', 'ranch.tfem', 'RANCH.LVT', '--onto', 'RANCH.LVT')).status).toBe(0);
  expect(text('RANCH.LVT')).toBe(level.replace('-6.00', '-7.00'));
  expect(text('RANCH.OBT')).toBe(objects.replace('180.00', '170.00'));
});

it('a LAB converts to the same map as the loose files', async () => {
  const { fl, text } = sandbox(ranch);
  await fl('convert', 'RANCH.LVT', 'loose.tfem');
  expect((await fl('convert', 'ranch.lab', 'packed.tfem')).stderr).toContain('experimental');
  expect(text('packed.tfem')).toBe(text('loose.tfem'));
});

const DARK_FORCES = `Header { FeatureSet: "Dark Forces"; SlotName: SECBASE; Palettes: 1 { SECBASE.PAL } }
Sprites: 1 { STORMFIN.WAX }
Sectors: 1 {
  Sector {
    Floor { Height: -4; HeightOffset: 2 }
    Ceiling { Height: 16 }
    Flags { Door: true; MagSeal: true }
    Vertices: 3 { 0, 0; 0, 8; 8, 0 }
    Walls: 3 { Wall { Indices: 0, 1 }; Wall { Indices: 1, 2 }; Wall { Indices: 2, 0 } }
    Objects: 2 {
      Object { Class: SPIRIT; Eye: true; Physics { Position: 1, -4, 1 }; Logic { Name: PLAYER } }
      Object { Class: SPRITE; Physics { Position: 2, -4, 2 } }
    }
  }
}`;

it('a Dark Forces level is exported once its losses are accepted', async () => {
  const { fl, snapshot } = sandbox({ 'source.tfem': DARK_FORCES });
  await fl('convert', 'source.tfem', 'SECBASE.LEV');
  await fl('convert', 'SECBASE.LEV', 'secbase.tfem');
  const refused = await fl('convert', 'secbase.tfem', 'out/SECBASE.LVT');
  expect(refused.status).toBe(1);
  expect(snapshot('out')).toEqual({});
  expect([...refused.stderr.matchAll(/lost-value: (\S+)/g)].map(([, path]) => path)).toEqual([
    'Sprites',
    'Sectors[0].Floor.HeightOffset',
    'Sectors[0].Flags.MagSeal',
    ...['[0].Class', '[0].Eye', '[0].Logic', '[1].Class'].map((path) => `Sectors[0].Objects${path}`),
  ]);

  expect((await fl('convert', 'secbase.tfem', 'out/SECBASE.LVT', '--lossy')).status).toBe(0);
  expect((await fl('check', 'out', '--strict')).status).toBe(0);
  expect(await jsonOf(fl('get', 'out/SECBASE.LVT', 'sectors[0]'))).toMatchObject({
    floorY: -4,
    ceilingY: 16,
    flags: [256, 0],
  });
  expect(await jsonOf(fl('get', 'out/SECBASE.OBT', 'objects'))).toMatchObject([
    { name: 'PLAYER', position: [1, -4, 1] },
    { name: 'STORMFIN', position: [2, -4, 2] },
  ]);
});

it('the early Dark Forces LVB is refused with the reason, even with --lossy', async () => {
  const { fl, snapshot } = sandbox({ 'OLD.LVB': 'LVB\0\0\0' });
  for (const flags of [[], ['--lossy']]) {
    const { status, stderr } = await fl('convert', 'OLD.LVB', 'out/OLD.LVT', ...flags);
    expect([status, snapshot('out')]).toEqual([1, {}]);
    expect(stderr).toContain('early binary format of Dark Forces');
  }
});

it('a refused export lists every loss, however many there are', async () => {
  const unknown = Array.from({ length: 60 }, (_, index) => `Later${index}: 1`).join('\n');
  const { fl } = sandbox({ 'many.tfem': `Header { FeatureSet: Outlaws }\n${unknown}\n` });
  expect((await fl('convert', 'many.tfem', 'MANY.LVT')).stderr.match(/lost-value: Later/g)).toHaveLength(60);
});

it('an Outlaws INF is counted as not recognised, and not judged as one of Dark Forces', async () => {
  const { fl, write } = sandbox(ranch);
  write('RANCH.INF', 'INF 1.0\nITEMS 1\nITEM: WALL NAME: YARD NUM: #5A1E0011\n SEQ\n SEQEND\n');
  const { status, stdout, stderr } = await fl('check', '.', '--strict');
  expect([status, stdout + stderr]).toEqual([0, expect.stringContaining('1 .inf')]);
});
