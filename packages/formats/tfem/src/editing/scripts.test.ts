import { clone, documentAt, editDeep, hasFormat } from '@fl/core';
import { describe, expect, it } from 'vitest';
import { addSector, createMap, moveObject, parse, resolve, tfem } from '../index';

const SQUARE = [
  [0, 0],
  [0, 8],
  [8, 8],
  [8, 0],
];
const doc = createMap({ FeatureSet: 'TFE' }).edit((map) => {
  const Objects = [{ Class: 'SPIRIT', Physics: { Position: [1, 0, 1] } }, { Class: 'SAFE' }];
  addSector(map, SQUARE, { sector: { Name: 'hall', Ceiling: { Height: 8 }, Objects } });
});

function visit(value) {
  if (typeof value === 'object') for (const key in value) visit(value[key]);
}

describe('editDeep', () => {
  it('adds the blocks above a key that is written, and no others', () => {
    const edited = editDeep(doc, ({ Sectors: [sector] }) => {
      visit([sector.Physics, sector.Lighting, sector.Floor.Slope, sector.Floor.Overlay.Offset]);
      sector.Floor.Texture.Index = 0;
      sector.Floor.Height = -1;
    });
    expect(edited.value.Sectors).toEqual([{ ...doc.value.Sectors[0], Floor: { Texture: { Index: 0 }, Height: -1 } }]);
  });

  it('changes nothing for a recipe that only reads, sorts or deletes what is absent', () => {
    const edited = editDeep(doc, ({ Pods, Sectors: [sector] }) => {
      expect(Pods).toHaveLength(0);
      expect('Physics' in sector).toBe(false);
      expect(sector.Physics).toBe(sector.Physics);
      Pods.sort();
      delete sector.Physics.Gravity;
    });
    expect(edited).toBe(doc);
  });

  it('starts a vector from its default, and a list from nothing', () => {
    const { value } = editDeep(doc, (map) => {
      map.Sectors[0].Objects[1].Physics.Position[1] += 2;
      map.Pods.unshift('BRIDGE.3DO');
    });
    expect(value.Sectors[0].Objects[1].Physics).toEqual({ Position: [0, 2, 0] });
    expect(value.Pods).toEqual(['BRIDGE.3DO']);
  });

  it('does not bring back a block that was deleted', () => {
    const edited = editDeep(doc, ({ Sectors: [sector] }) => {
      const { Physics } = sector;
      Physics.Gravity = 1;
      delete sector.Physics;
      Physics.Friction = 0;
    });
    expect(edited).toBe(doc);
  });

  it('reaches into new items and clones too', () => {
    const { value } = editDeep(doc, ({ Sectors: [{ Objects }] }) => {
      const own = { Class: 'FRAME' };
      const twin = clone(Objects[1]);
      twin.Physics.Yaw = 90;
      Objects.push(own, twin);
      Objects[2].Physics.Yaw = 45;
      own.Data = 1;
    });
    expect(value.Sectors[0].Objects.slice(1)).toEqual([
      { Class: 'SAFE' },
      { Class: 'FRAME', Data: 1, Physics: { Yaw: 45 } },
      { Class: 'SAFE', Physics: { Yaw: 90 } },
    ]);
  });

  it('rounds an integer field to a whole number', () => {
    const recipe = ({ Sectors: [sector] }) => {
      sector.Lighting.Ambient = 31 / 2;
      sector.Ceiling.Height /= 3;
    };
    const [sector] = resolve(editDeep(doc, recipe, { round: 2 })).Sectors;
    expect([sector.Lighting.Ambient, sector.Ceiling.Height]).toEqual([16, 2.67]);
  });
});

describe('clone', () => {
  it('copies a draft as it stands, and shares nothing with it', () => {
    const { value } = doc.edit(({ Sectors: [{ Objects }] }) => {
      Objects[0].Data = 3;
      const twin = clone(Objects[0]);
      twin.Physics.Position[0] = 5;
      Objects.unshift(twin);
    });
    expect(value.Sectors[0].Objects.map(({ Data, Physics }) => [Data, Physics?.Position[0]])).toEqual([
      [3, 5],
      [3, 1],
      [undefined, undefined],
    ]);
  });

  it('thaws a value, and copies bytes', () => {
    clone(doc.value).Sectors[0].Vertices[0][0] = 4;
    const data = Buffer.of(1);
    clone({ data }).data[0] = 2;
    expect([doc.value.Sectors[0].Vertices[0][0], data[0], clone(undefined)]).toEqual([0, 1, undefined]);
  });
});

it("takes a value's own vertices and positions, and refuses lists of another length", () => {
  const [{ Vertices, Objects }] = doc.value.Sectors;
  const { value } = doc.edit((map) => {
    const solid = Vertices.map(([x, z]) => [x + 8, 0, z]);
    addSector(map, solid);
    moveObject(map, [0, 1], Objects[0].Physics.Position);
  });
  expect(value.Sectors[1].Vertices[2]).toEqual([16, 8]);
  expect(value.Sectors[0].Objects[1].Physics.Position).toEqual([1, 0, 1]);
  expect(() => doc.edit((map) => moveObject(map, [0, 0], [1, 1]))).toThrow('must be X, Y and Z, but is a list of 2');
  expect(() => doc.edit((map) => addSector(map, [[0], [0, 1], [1, 1]]))).toThrow('Vertices[0]: a corner must be');
});

it("gives a project's document only as its own format", () => {
  const project = { documents: new Map([['a.tfem', parse('')]]) };
  expect(documentAt(project, 'a.tfem', tfem)).toBe(project.documents.get('a.tfem'));
  expect(() => documentAt(project, 'b.tfem', tfem)).toThrow('There is no document at "b.tfem"');
  expect(() => documentAt(project, 'a.tfem', { id: 'lev' })).toThrow('is tfem, not lev');
  expect(hasFormat(undefined, tfem)).toBe(false);
});
