import { readFileSync } from 'node:fs';
import { compose, fromColumns, IDENTITY, multiply, transformPoint } from '@fl/blend/internal';
import { WebIO } from '@gltf-transform/core';
import { validateBytes } from 'gltf-validator';
import { describe, expect, it } from 'vitest';
import { corpus, hasCorpus, samples } from '../../../../../test-corpus.fixture';
import { exampleShip } from '../example-ship';
import { parse } from '../index';
import { lower } from '../lower';

const fromGltf = ([x, y, z]) => [x, -z, y];
const near = (value, digits = 4) =>
  Array.isArray(value) ? value.map((item) => near(item, digits)) : expect.closeTo(value, digits);
const distance = (a, b) => Math.hypot(...a.map((part, axis) => part - b[axis]));
const the = (items, name) => items.find((item) => item.name === name);
const rowsOf = (accessor) => Array.from({ length: accessor.getCount() }, (_, index) => accessor.getElement(index, []));
const primitivesOf = (glb) => glb.listMeshes()[0].listPrimitives();

/** An entity lowered, beside what Blender dumped of it. */
async function open(file, reference) {
  const { files, packages } = await lower(parse(readFileSync(file)));
  const all = (key, id) => new Map(packages.flatMap((one) => one.package[key].map((item) => [item[id], item])));
  const nodes = all('Nodes', 'NodeId');
  const assets = all('Assets', 'AssetId');
  const glbOf = async (id) => (await new WebIO().readBinary(files.get(assets.get(id).Metadata.path))).getRoot();
  return { files, nodes, glbOf, dump: JSON.parse(readFileSync(reference, 'utf8')) };
}

async function expectValid(files) {
  const glbs = [...files].filter(([path]) => path.endsWith('.glb'));
  expect(glbs.length).toBeGreaterThan(1);
  for (const [path, bytes] of glbs) {
    const { messages } = (await validateBytes(bytes)).issues;
    const errorsAndWarnings = messages.filter(({ severity }) => severity <= 1);
    expect(errorsAndWarnings, path).toEqual([]);
  }
}

const SKIFF = [`${samples}/aetheria/skiff.blend`, `${samples}/reference/aetheria/skiff.json`];
const outside = (hasCorpus ? ['fixture-3.4', 'fixture-4.3', 'sampler-3.4', 'sampler-4.3'] : []).map((name) => [
  name,
  `${corpus}/aetheria/${name}.blend`,
  `${corpus}/aetheria/reference/${name}.json`,
]);

describe.each([['skiff', ...SKIFF], ...outside])('%s', async (_, file, reference) => {
  const { files, nodes, glbOf, dump } = await open(file, reference);
  const meshNodes = [...nodes.values()].filter(({ MeshAssetId }) => MeshAssetId);

  it("passes Khronos's validator without an error or a warning", () => expectValid(files));

  it("has Blender's bounds, triangle counts and UVs", async () => {
    expect(meshNodes.length).toBeGreaterThan(2);
    for (const { Name, MeshAssetId } of meshNodes) {
      const mesh = the(dump.meshes, the(dump.objects, Name).data);
      const primitives = primitivesOf(await glbOf(MeshAssetId));
      const points = primitives.flatMap((one) => rowsOf(one.getAttribute('POSITION')).map(fromGltf));
      const extreme = (pick) => [0, 1, 2].map((axis) => pick(...points.map((point) => point[axis])));
      expect([extreme(Math.min), extreme(Math.max)], Name).toEqual(near([mesh.bounds.min, mesh.bounds.max], 6));
      expect(
        primitives.reduce((sum, one) => sum + one.getIndices().getCount() / 3, 0),
        Name,
      ).toBe(mesh.triangleCount);

      for (const [layer, { uv }] of mesh.uvLayers.entries()) {
        const ours = primitives.flatMap((one) => rowsOf(one.getAttribute(`TEXCOORD_${layer}`)));
        const isCarried = (vertex, corner) =>
          points.some(
            (point, at) =>
              distance([...point, ours[at][0], 1 - ours[at][1]], [...mesh.positions[vertex], ...uv[corner]]) < 1e-5,
          );
        expect(mesh.faces.flat().every(isCarried), Name).toBe(true);
      }
    }
  });

  it('puts every node where Blender has it', () => {
    const worldOf = (node) => {
      if (!node) return IDENTITY;
      const { Position: position, Rotation: rotation, Scale: scale } = node.Transform;
      return multiply(worldOf(nodes.get(node.ParentNodeId)), compose({ position, rotation, scale }));
    };
    for (const node of nodes.values()) {
      if (/bone|joint/.test(node.Metadata.role)) continue;
      expect(worldOf(node), node.Name).toEqual(near(the(dump.objects, node.Name).matrixWorld));
    }
  });
});

describe('the sample against Blender', async () => {
  const { nodes, glbOf, dump } = await open(...SKIFF);
  const meshGlb = (id) => glbOf(nodes.get(id).MeshAssetId);

  it.each(['hull', 'canopy'])('%s has its normals', async (id) => {
    const mesh = the(dump.meshes, nodes.get(id).Name);
    const corners = mesh.faces
      .flat()
      .map((vertex, corner) => [...mesh.positions[vertex], ...mesh.cornerNormals[corner]]);
    for (const primitive of primitivesOf(await meshGlb(id))) {
      const [points, normals] = ['POSITION', 'NORMAL'].map((name) =>
        rowsOf(primitive.getAttribute(name)).map(fromGltf),
      );
      for (const [at, point] of points.entries()) {
        expect(Math.min(...corners.map((corner) => distance(corner, [...point, ...normals[at]])))).toBeLessThan(1e-3);
      }
    }
  });

  it('fills the concave hull exactly, facing outwards', async () => {
    let volume = 0;
    for (const primitive of primitivesOf(await meshGlb('hull'))) {
      const points = rowsOf(primitive.getAttribute('POSITION'));
      const corners = Array.from(primitive.getIndices().getArray(), (index) => points[index]);
      for (let at = 0; at < corners.length; at += 3) {
        const [a, b, c] = corners.slice(at, at + 3);
        const part = a.reduce(
          (sum, x, i) => sum + x * (b[(i + 1) % 3] * c[(i + 2) % 3] - b[(i + 2) % 3] * c[(i + 1) % 3]),
          0,
        );
        // The origin sees all of the hull from inside, so a triangle that strays or is turned over is negative.
        expect(part).toBeGreaterThan(0);
        volume += part / 6;
      }
    }
    expect(volume).toBeCloseTo(8 * 0.8, 5);
  });

  it('has the shape key, and its clip frame by frame', async () => {
    const { positions, shapeKeys } = the(dump.meshes, 'Canopy');
    const [primitive] = primitivesOf(await meshGlb('canopy'));
    const shifts = rowsOf(primitive.listTargets()[0].getAttribute('POSITION')).map(fromGltf);
    for (const [at, point] of rowsOf(primitive.getAttribute('POSITION')).map(fromGltf).entries()) {
      const vertex = positions.findIndex((position) => distance(position, point) < 1e-6);
      expect(point.map((part, axis) => part + shifts[at][axis])).toEqual(near(shapeKeys[1].positions[vertex]));
    }
    const [sampler] = (await glbOf('clip.dent-canopy')).listAnimations()[0].listSamplers();
    expect([...sampler.getOutput().getArray()]).toEqual(
      near(dump.frames.slice(0, 7).map((frame) => frame.shapeKeys.Dent)),
    );
  });

  it('moves the skin as Blender does in every frame of the clip', async () => {
    const skinned = await meshGlb('ramp');
    const clip = await glbOf('clip.lower-ramp');
    const [skin] = skinned.listSkins();
    const [primitive] = primitivesOf(skinned);
    const [points, joints, weights] = ['POSITION', 'JOINTS_0', 'WEIGHTS_0'].map((name) =>
      rowsOf(primitive.getAttribute(name)),
    );
    const binds = rowsOf(skin.getInverseBindMatrices()).map(fromColumns);
    const channels = clip.listAnimations()[0].listChannels();
    expect(rowsOf(channels[0].getSampler().getInput()).flat()).toEqual(near(dump.frames.map((_, frame) => frame / 24)));

    for (const [frame, { skins }] of dump.frames.entries()) {
      for (const channel of channels) {
        const joint = skin.listJoints().find((one) => one.getName() === channel.getTargetNode().getName());
        const setter = { translation: 'setTranslation', rotation: 'setRotation', scale: 'setScale' }[
          channel.getTargetPath()
        ];
        joint[setter](channel.getSampler().getOutput().getElement(frame, []));
      }
      const matrices = skin
        .listJoints()
        .map((joint, index) => multiply(fromColumns(joint.getWorldMatrix()), binds[index]));
      for (const [at, point] of points.entries()) {
        const pulls = joints[at].map((joint, slot) =>
          transformPoint(matrices[joint], point).map((part) => part * weights[at][slot]),
        );
        const moved = [0, 1, 2].map((axis) => pulls.reduce((sum, pull) => sum + pull[axis], 0));
        const vertex = the(dump.meshes, 'Ramp').positions.findIndex(
          (position) => distance(position, fromGltf(point)) < 1e-6,
        );
        expect(fromGltf(moved)).toEqual(near(skins.Ramp[vertex]));
      }
    }
  });
});

it.each([
  ['faces without area', (_, { meshes }) => meshes[0].faces.push([0, 0, 1], [1, 1, 1, 1])],
  [
    'a collider of loose points',
    (the, { meshes }) => {
      meshes.push({ ...meshes[0], name: 'Cloud', faces: [] });
      the('Door Proxy').mesh = 'Cloud';
    },
  ],
  ['a skin without weights', (the) => Object.assign(the('Hull'), { modifiers: [{ type: 'Armature', object: 'Rig' }] })],
  ['a clip of one frame', (the) => Object.assign(the('Open'), { lastFrame: 1 })],
  ['a clip that scales to nothing', (the) => Object.assign(the('Open'), { paths: ['pose.bones["Door"].scale'] })],
])('stays valid with %s', async (_, change) => expectValid((await lower(parse(exampleShip(change)))).files));
