import { memoryTree } from '@fl/core';
import { describe, expect, it } from 'vitest';
import { loadProject } from '../index';
import { INF, LEV, O } from '../samples.fixture';
import { damageOf } from './damage';

const ascii = (text) => Buffer.from(text, 'latin1');

/** Zeros, with 32-bit numbers at some offsets. */
function bytes(length, numbers = {}) {
  const buffer = Buffer.alloc(length);
  for (const [offset, number] of Object.entries(numbers)) buffer.writeInt32LE(number, Number(offset));
  return buffer;
}

const MODEL =
  '3DO 1.2\n3DONAME a\nOBJECTS 1\nVERTICES 3\nPOLYGONS 1\nPALETTE A.PAL\nTEXTURES 1\n TEXTURE: HOOK.BM # 0\n';
const FRAME = { 12: 32, 32: 2, 36: 2 };
const SPRITE = { 32: 160, 188: 320, 336: 464, 476: 496, 496: 2, 500: 2 };

describe('damage', () => {
  it.each([
    ['frame', bytes(60, FRAME), bytes(59, FRAME)],
    ['frame', bytes(60, FRAME), bytes(60, { ...FRAME, 12: 9999 })],
    ['sprite', bytes(524, SPRITE), bytes(524, { ...SPRITE, 188: -4 })],
    ['sprite', bytes(524, SPRITE), bytes(524, { ...SPRITE, 504: 7 })],
    ['sprite', bytes(524, SPRITE), bytes(524)],
    ['palette', bytes(768), bytes(767)],
    ['colormap', bytes(8320), bytes(8192)],
    ['model', ascii(MODEL), ascii(MODEL.replace('1.2', '1.1'))],
    ['model', ascii(MODEL), ascii(MODEL.replace('PALETTE', 'palette'))],
    ['sound', ascii('Creative Voice File\x1a'.padEnd(27, '\0')), ascii('RIFF'.padEnd(44, '\0'))],
    ['motion', ascii('frame 0\ncamera 0 0 0 0 0 0 0 0\n'), ascii(' camera 0\n')],
    ['music', ascii('MIDI....MThd'), ascii('MThd')],
  ])('of a %s is told from an intact one', (kind, intact, damaged) => {
    expect([damageOf(kind, intact), damageOf(kind, damaged)]).toEqual([undefined, expect.any(String)]);
    for (let length = 0; length < intact.length; length++)
      expect(() => damageOf(kind, intact.subarray(0, length))).not.toThrow();
  });
});

describe('a missing asset', () => {
  const level = { 'DEPOT.LEV': LEV, 'DEPOT.O': O, 'DEPOT.INF': INF };
  const missing = async (files, base) => {
    const { diagnostics } = await loadProject(memoryTree({ ...level, ...files }), { base: base && memoryTree(base) });
    const ofAssets = diagnostics.filter(({ code }) => code === 'dark-forces/missing-asset');
    return ofAssets.map(({ severity, unresolved }) => `${severity} ${unresolved}`);
  };

  it('is not checked in a level with no sign of its mod', async () => expect(await missing({})).toEqual([]));

  it('is sought in the mod, the bases and the stock names, in any letter case', async () => {
    const found = await missing(
      { 'cell.fme': '', 'DEPOT.LEV': LEV.replace('GRATE.BM', 'default.bm') },
      { 'GUARD.WAX': '' },
    );
    expect(found).toEqual(expect.arrayContaining(['warning DEPOT.PAL', 'warning KEYCARD.FME', 'warning CRANE.VUE']));
    expect(found.join()).not.toMatch(/CELL|GUARD|default/i);
  });

  it('is reported once for a sound, which may lack its extension', async () => {
    const scripts = INF.replace('speed: 8', 'sound: 1 door\nsound: 2 hum\nsound: 3 HUM.VOC');
    expect((await missing({ 'DEPOT.INF': scripts })).filter((one) => /door$|hum/i.test(one))).toEqual(['warning hum']);
  });

  it('is a note where nothing uses it', async () => {
    const objects = O.replace('FRAME DATA: 1', 'FRAME DATA: 0');
    expect(await missing({ 'DEPOT.O': objects, 'CELL.FME': '' })).toContain('info KEYCARD.FME');
  });

  it("may be a model's texture", async () => {
    expect(await missing({ 'CRANE.3DO': MODEL })).toContain('warning HOOK.BM');
    expect(await missing({ 'CRANE.3DO': MODEL }, { 'hook.bm': '' })).not.toContain('warning HOOK.BM');
  });
});
