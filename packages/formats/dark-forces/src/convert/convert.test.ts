import { formatPath } from '@fl/core';
import { addSector, createMap, parse } from '@fl/tfem';
import { describe, expect, it } from 'vitest';
import { lev, o } from '../index';
import { codesOf, fromTfem, LEV, O, QUARRY, replaced, toTfem } from '../samples.fixture';

const { map } = await toTfem(LEV, O);
const { Sectors } = map.value;
const settings = ({ sequence }) => sequence.map(({ key, value }) => `${key}: ${value}`);

describe('into TFEM', () => {
  it('turns Y over, names flags and omits defaults', () => {
    const { Vertices, Walls, Objects, ...store } = Sectors[4];
    expect(store).toEqual({
      Layer: -1,
      Lighting: { Ambient: 9, MasterOnAmbient: 20 },
      Floor: { Texture: { Index: 6 }, Height: -4, HeightOffset: -2.5 },
      Ceiling: { Texture: { Index: 0 }, Height: 12 },
      Flags: { Secret: true },
    });
    expect(Walls[3]).toMatchObject({ Indices: [3, 0], Adjoin: 3, Mirror: 2, Flags: { BlockEnemies: true } });
    expect(Vertices).toEqual(lev.parse(LEV).value.sectors[4].vertices);
    expect(Objects[0].Physics).toEqual({ Position: [80, -4, 60] });
    expect(map.diagnostics).toEqual([]);
  });

  it('places each object in its sector', () => {
    expect(Sectors.map(({ Objects = [] }) => Objects.map(({ Order }) => Order))).toEqual([
      [0, 2, 7],
      [4],
      [],
      [1, 5, 6],
      [3],
      [],
    ]);
  });

  it('turns sequences into blocks', () => {
    expect(Sectors[0].Objects[0]).toMatchObject({ Eye: true, Logic: [{ Name: 'PLAYER' }] });
    expect(Sectors[1].Objects[0]).toMatchObject({
      Physics: { Radius: 0 },
      Logic: [{ Name: 'UPDATE', Flag_AnimateYaw: true, DeltaYaw: 30 }],
    });
    expect(Sectors[3].Objects[1].Generator).toEqual([
      { Logic: 'STORM1', Delay: 20, Interval: 15, NumTerminate: 4, MaxAlive: 2 },
    ]);
    expect(Sectors[3].Objects[2].Animation).toEqual([{ Pause: true, VueAsset: { Name: 'CRANE.VUE', Xform: 'arm' } }]);
  });

  it('lists an object that is in no sector in the one around it, with a warning', async () => {
    const { map, notes } = await toTfem(LEV, replaced(O, 'X: 80.00 Y: 4.00', 'X: 80.00 Y: 40.00'));
    expect([map.value.Sectors[4].Objects.length, codesOf({ diagnostics: notes })]).toEqual([
      1,
      ['warning map/object-outside'],
    ]);
  });

  it('says so when there is no O', async () => {
    expect(codesOf({ diagnostics: (await toTfem(LEV)).notes })).toEqual(['info map/assumed-value']);
  });

  it('counts a line that stops the game as a loss', async () => {
    const { losses } = await toTfem(replaced(LEV, 'LAYER            0', 'LAYER 0\r\nsee below'), O);
    expect(losses.map(({ code }) => code)).toEqual(['map/lost-value']);
  });
});

describe('out of TFEM', () => {
  it('gives the same values back', async () => {
    const { level, objects, losses, notes } = await fromTfem(map);
    expect([level.value, objects.value, losses, notes]).toEqual([lev.parse(LEV).value, o.parse(O).value, [], []]);
  });

  it('lets an edit win over what was kept of the source', async () => {
    const { map } = await toTfem(replaced(LEV, 'LIGHT: -2', 'LIGHT: 65534'), O);
    const edited = map.edit(({ Sectors: [, , , yard] }) => {
      yard.Walls[3].Light = 5;
      yard.Objects[0].Logic[0].Name = 'COMMANDO';
    });
    const { level, objects, losses } = await fromTfem(edited);
    expect([level.value.sectors[3].walls[3].light, settings(objects.value.objects[1]), losses]).toEqual([
      5,
      ['LOGIC: COMMANDO'],
      [],
    ]);
  });

  it('lists every loss, and makes an error of each that changes the shape', async () => {
    const { losses } = await fromTfem(parse(replaced(QUARRY, 'Layer: 1', 'Layer: 1; Fog: 3; Flags { Water: true }')));
    const paths = (wanted) =>
      losses.filter(({ severity }) => severity === wanted).map(({ path }) => formatPath(path).replace('Sectors', ''));
    expect(paths('error').join(' ')).toBe(
      '[0].Floor.Slope [0].Flags.SlopedFloor [0].Walls[2].DAdjoin [0].Walls[2].DMirror [1].VerticalAdjoin [1].Vertices[0] [1].Vertices[1] [1].Vertices[2] [2].VerticalAdjoin',
    );
    expect(paths('warning').join(' ')).toBe(
      'Header.DisplayName Header.Colormaps Header.Comment [0].Comment [0].Floor.Texture.Angle [0].Floor.Overlay.Index [0].Physics [0].Walls[2].Comment [1].Fog [1].Flags.Water [2].Objects[0].Comment',
    );
  });

  it('reports a name that has to change', async () => {
    const { losses, level } = await fromTfem(
      map.edit(({ Sectors }) => {
        Sectors[3].Name = 'the yard';
      }),
    );
    expect([losses.map(({ message }) => message), level.value.sectors[3].name]).toEqual([
      ['Sectors[3].Name becomes "the_yard" in LEV and O.'],
      'the_yard',
    ]);
  });

  it('warns when the game would put an object in another sector', async () => {
    const { notes } = await fromTfem(
      map.edit(({ Sectors }) => {
        Sectors[0].Objects[1].Physics.Position = [50, 0, 24];
      }),
    );
    expect(notes.map(({ message }) => message)).toEqual([expect.stringContaining('in sector 2, not 0')]);
  });

  it('gives the player an eye, which the draft has no key for', async () => {
    const { objects, losses, notes } = await fromTfem(
      map.edit(({ Sectors }) => {
        delete Sectors[0].Objects[0].Eye;
      }),
    );
    expect([objects.value, losses, codesOf({ diagnostics: notes })]).toEqual([
      o.parse(O).value,
      [],
      ['info map/assumed-value'],
    ]);
  });

  it('adds no eye to a player who had none in the O', async () => {
    const blind = replaced(O, /.*EYE: TRUE\r\n/, '');
    const { objects, notes } = await fromTfem((await toTfem(LEV, blind)).map);
    expect([objects.value, notes]).toEqual([o.parse(blind).value, []]);
  });

  it("makes a player of Outlaws' own, and warns of its other items", async () => {
    const { objects, losses, notes } = await fromTfem(
      map.edit(({ Sectors }) => {
        const [player, safe] = Sectors[0].Objects;
        Sectors[0].Objects[0] = { Class: 'PLAYER', Physics: player.Physics, Difficulty: 1, Order: 0 };
        safe.Class = 'BARREL';
      }),
    );
    expect(objects.value.objects[0]).toEqual(o.parse(O).value.objects[0]);
    expect(codesOf({ diagnostics: [...losses, ...notes] })).toEqual([
      'warning map/lost-value',
      'warning map/unknown-class',
    ]);
  });

  it('fills in what a new map does not say', async () => {
    const fresh = createMap({ FeatureSet: 'Dark Forces' }).edit(
      (draft) =>
        void addSector(draft, [
          [0, 0],
          [0, 8],
          [8, 0],
        ]),
    );
    const { level, objects, losses, notes } = await fromTfem(fresh);
    expect([level.diagnostics, codesOf(objects), losses]).toEqual([[], ['warning dark-forces/player-count'], []]);
    expect(level.text).toMatch(/^LEV 2.1\r\nLEVELNAME OUT\r\nPALETTE OUT.PAL\r\n/);
    expect(codesOf({ diagnostics: notes })).toEqual(['info map/assumed-value']);
  });
});
