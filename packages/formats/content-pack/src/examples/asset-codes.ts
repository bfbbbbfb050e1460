import type { Example, Explanation } from '@fl/core/format';
import { lowering, type MeshParts, wedge, wedgeGlb } from './meshes';
import { vorbisSilence } from './sounds';
import { greyKtx2 } from './textures';

type Twin<T> = readonly [options: T, caption: string];

/** Makes examples of one binary file, from the options and the caption of the bad twin and of the good. */
function binary<T>(path: string, make: (options: T) => Uint8Array): (bad: Twin<T>, good: Twin<T>) => Example {
  return (bad, good) => ({
    bad: { [path]: () => make(bad[0]) },
    good: { [path]: () => make(good[0]) },
    captions: { bad: bad[1], good: good[1] },
  });
}

const cut = (bytes: Uint8Array, isCut: boolean) => bytes.slice(0, isCut ? bytes.length - 20 : undefined);
const cutShort = (path: string, make: () => Uint8Array) =>
  binary(path, (isCut: boolean) => cut(make(), isCut))(
    [true, 'A file whose download was cut short.'],
    [false, 'The whole file.'],
  );

const mesh = binary<MeshParts>('aircraft/dart.glb', wedgeGlb);
const texture = binary('textures/dart_diffuse.ktx2', greyKtx2);
const sound = binary('audio/sfx/launch.ogg', vorbisSilence);
const nodes = (...names: string[]) => ({ nodes: names.map((name) => ({ name, mesh: 0 })) });
const clips = (...animations: object[]) => ({ ...nodes('leg', 'leg_b'), animations });

export const SCRIPT =
  'function compute_control(state, tick, dt)\n  local power = 0.8\n  return { throttle = power }\nend\n';

/** The diagnostics that an asset gives on its own. */
export const assetCodes = {
  'audio/channels': {
    severity: 'error',
    meaning: 'The sound has more than two channels. The game plays mono and stereo only.',
    example: sound([{ channels: 6 }, 'A sound in 5.1 surround.'], [{ channels: 1 }, 'The same in mono.']),
  },
  'audio/damaged': {
    severity: 'error',
    meaning: 'The file is not Ogg Vorbis or Opus, is cut short, or has a page that fails its checksum.',
    example: cutShort('audio/sfx/launch.ogg', vorbisSilence),
  },
  'audio/long-effect': {
    severity: 'warning',
    meaning:
      'A sound in sfx/ lasts a second or more. Effects share 16 voices and the oldest is cut off, so they should be short.',
    example: sound([{ seconds: 3 }, 'An effect of three seconds.'], [{ seconds: 0.5 }, 'One of half a second.']),
  },
  'audio/sample-rate': {
    severity: 'warning',
    meaning:
      'The sample rate is not one of 22050, 24000, 32000, 44100 and 48000 Hz. A lower one sounds dull, and a higher one wastes space.',
    example: sound([{ rate: 8000 }, 'A sound at 8000 Hz.'], [{ rate: 44_100 }, 'The same at 44100 Hz.']),
  },
  'mesh/animated-damage': {
    severity: 'warning',
    meaning: 'A clip moves a node whose name ends in _b. That is the damaged form of a part, and is normally hidden.',
    example: mesh(
      [clips(lowering('gear', 1)), 'The gear clip moves leg_b.'],
      [clips(lowering('gear')), 'It moves leg.'],
    ),
  },
  'mesh/bad-name': {
    severity: 'error',
    meaning:
      'A node has no name, or a node or material has capitals or spaces in its name. A hyphen loads, and gets only a note.',
    example: mesh([nodes('Left Wing'), 'A node named "Left Wing".'], [nodes('left_wing'), 'A node named left_wing.']),
  },
  'mesh/damage-without-base': {
    severity: 'error',
    meaning: 'A node x_b replaces the node x when the model is damaged, and there is no x.',
    example: mesh(
      [nodes('body', 'wing_b'), 'Nodes body and wing_b.'],
      [nodes('wing', 'wing_b'), 'Nodes wing and wing_b.'],
    ),
  },
  'mesh/damaged': {
    severity: 'error',
    meaning: 'The file is not glTF, is cut short, or refers to data that it does not have.',
    example: cutShort('aircraft/dart.glb', wedgeGlb),
  },
  'mesh/deforms': {
    severity: 'error',
    meaning: 'The mesh has a skin or animates morph weights. The game moves, turns and scales whole nodes only.',
    example: mesh([{ skins: [{ joints: [0] }] }, 'A mesh exported with its armature.'], [{}, 'The same without it.']),
  },
  'mesh/embedded-image': {
    severity: 'error',
    meaning:
      'An image is stored inside the mesh. The game loads textures only from textures/, where a livery can replace them.',
    example: mesh(
      [{ images: [{ bufferView: 0, mimeType: 'image/png' }] }, 'A mesh with its texture packed inside.'],
      [{}, 'The same without it.'],
    ),
  },
  'mesh/empty': {
    severity: 'error',
    meaning: 'The file has nothing to draw. Only a *_cockpit file may be that empty.',
    example: mesh(
      [{ meshes: undefined, nodes: [{ name: 'body' }] }, 'An export of nothing but an empty.'],
      [{}, 'An export of the model.'],
    ),
  },
  'mesh/image-type': {
    severity: 'warning',
    meaning: 'An image is neither KTX2 nor PNG, so the game does not load it.',
    example: mesh([{ images: [{ uri: 'paint.jpg' }] }, 'A mesh that names paint.jpg.'], [{}, 'The same without it.']),
  },
  'mesh/inside-out': {
    severity: 'error',
    meaning:
      'Triangles are wound against their normals, and surfaces are drawn from one side only. Over half of a primitive is an error, and over 5% a warning.',
    example: mesh(
      [{ meshes: [wedge({ insideOut: true })] }, 'A mirrored part whose faces were not flipped.'],
      [{}, 'Faces wound anticlockwise from outside.'],
    ),
  },
  'mesh/no-camera-anchor': {
    severity: 'error',
    meaning: "A cockpit has no node named camera_anchor, which is where the game puts the pilot's eyes.",
    example: binary<MeshParts>('aircraft/hawk_cockpit.glb', wedgeGlb)(
      [nodes('camera_ancor'), 'A cockpit with a node camera_ancor.'],
      [nodes('camera_anchor'), 'One with a node camera_anchor.'],
    ),
  },
  'mesh/rest-pose': {
    severity: 'error',
    meaning:
      "A node at rest is not where its clip starts, so it jumps. Control surfaces and nozzles rest at their clip's middle key.",
    example: mesh(
      [
        { nodes: [{ name: 'leg', mesh: 0, translation: [0, -1, 0] }], animations: [lowering('gear')] },
        'Exported with the gear clip at its end.',
      ],
      [clips(lowering('gear')), 'Exported at its first key.'],
    ),
  },
  'mesh/shared-node': {
    severity: 'error',
    meaning: 'Two clips move one node. Only a gear_compress clip may be laid over another.',
    example: mesh(
      [clips(lowering('gear'), lowering('bay')), 'The clips gear and bay move one node.'],
      [clips(lowering('gear'), lowering('gear_compress_nose')), 'The clips gear and gear_compress_nose do.'],
    ),
  },
  'mesh/unknown-clip': {
    severity: 'warning',
    meaning: 'The game plays clips by a fixed set of names, and this is not one of them.',
    example: mesh([clips(lowering('gears')), 'A clip named gears.'], [clips(lowering('gear')), 'A clip named gear.']),
  },
  'mesh/unsupported-extension': {
    severity: 'error',
    meaning:
      'The file uses a glTF extension that the game lacks. One that only a material names is ignored, and gets a warning.',
    example: mesh(
      [{ extensionsUsed: ['KHR_draco_mesh_compression'] }, 'An export with Draco compression.'],
      [{}, 'One without.'],
    ),
  },
  'mesh/wrong-version': {
    severity: 'error',
    meaning: 'The file is not glTF 2.0.',
    example: mesh([{ asset: { version: '1.0' } }, 'A glTF 1.0 file.'], [{}, 'A glTF 2.0 file.']),
  },
  'texture/compression': {
    severity: 'warning',
    meaning: 'A KTX2 texture is not compressed with BC1, BC3, BC7 or Basis Universal.',
    example: texture([{ vkFormat: 43 }, 'A KTX2 of plain RGBA.'], [{}, 'One in BC1.']),
  },
  'texture/damaged': {
    severity: 'error',
    meaning: 'The file is not KTX2, or is cut short.',
    example: cutShort('textures/dart_diffuse.ktx2', greyKtx2),
  },
  'texture/no-mipmaps': {
    severity: 'warning',
    meaning: 'A KTX2 texture has only its full-size level, so it shimmers at a distance.',
    example: texture([{ mipmaps: false }, 'A texture with one level.'], [{}, 'One with every level down to a pixel.']),
  },
  'texture/odd-size': {
    severity: 'warning',
    meaning: "A texture's width or height is not a power of two, which suits neither block compression nor mipmaps.",
    example: texture([{ size: 12 }, 'A texture of 12 x 12.'], [{ size: 16 }, 'One of 16 x 16.']),
  },
} satisfies Record<string, Explanation>;
