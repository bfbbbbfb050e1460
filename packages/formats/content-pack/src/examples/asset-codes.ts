import type { Example, Explanation } from '@fl/core/format';
import { lowering, type MeshParts, wedge, wedgeGlb } from './meshes';
import { vorbisSilence } from './sounds';
import { greyKtx2 } from './textures';

type Variant<T> = readonly [options: T, caption: string];

/** Creates examples of one binary file, from the options and captions of a bad and a good variant. */
function binary<T>(path: string, make: (options: T) => Uint8Array): (bad: Variant<T>, good: Variant<T>) => Example {
  return (bad, good) => ({
    bad: { [path]: () => make(bad[0]) },
    good: { [path]: () => make(good[0]) },
    captions: { bad: bad[1], good: good[1] },
  });
}

const cut = (bytes: Uint8Array, isCut: boolean) => bytes.slice(0, isCut ? bytes.length - 20 : undefined);
const truncated = (path: string, make: () => Uint8Array) =>
  binary(path, (isCut: boolean) => cut(make(), isCut))(
    [true, 'A file whose download is incomplete.'],
    [false, 'The complete file.'],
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
    meaning:
      'The file is not Ogg Vorbis or Opus, is incomplete, or has a page with a wrong checksum. The sound does not play, skips or stops early.',
    example: truncated('audio/sfx/launch.ogg', vorbisSilence),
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
    meaning:
      'A clip moves a node whose name ends in _b. Such a node is the damaged version of a part, and is normally hidden.',
    example: mesh(
      [clips(lowering('gear', 1)), 'The gear clip moves leg_b.'],
      [clips(lowering('gear')), 'It moves leg.'],
    ),
  },
  'mesh/bad-name': {
    severity: 'error',
    meaning:
      'A node has no name, or the name of a node or material contains capital letters or spaces. The game looks up parts by lower-case names without spaces. A name with a hyphen loads, so it only gets a note.',
    example: mesh([nodes('Left Wing'), 'A node named "Left Wing".'], [nodes('left_wing'), 'A node named left_wing.']),
  },
  'mesh/damage-without-base': {
    severity: 'error',
    meaning:
      'A node named x_b replaces the node x when the model is damaged. This mesh has no node x, so x_b is never shown.',
    example: mesh(
      [nodes('body', 'wing_b'), 'Nodes body and wing_b.'],
      [nodes('wing', 'wing_b'), 'Nodes wing and wing_b.'],
    ),
  },
  'mesh/damaged': {
    severity: 'error',
    meaning:
      'The file is not glTF, is incomplete, or refers to data that it does not contain. The game does not load the mesh.',
    example: truncated('aircraft/dart.glb', wedgeGlb),
  },
  'mesh/deforms': {
    severity: 'error',
    meaning: 'The mesh has a skin or animates morph weights. The game can only move, rotate and scale entire nodes.',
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
    meaning: 'The file contains no meshes, so the player sees nothing. Only a *_cockpit file may have none.',
    example: mesh(
      [{ meshes: undefined, nodes: [{ name: 'body' }] }, 'An export that contains only an empty object.'],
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
      'The winding of triangles does not match their normals. The game draws only one side of a surface, so they are invisible from outside. This is an error above 50% of a primitive, and a warning above 5%.',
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
      'The rest pose of a node differs from the first key of its clip, so the part jumps when the clip starts. For control surfaces and nozzles, the rest pose must match the middle key.',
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
    meaning:
      'Two clips move the same node, but the game can only play one of them on it. Only a gear_compress clip can be combined with another clip.',
    example: mesh(
      [clips(lowering('gear'), lowering('bay')), 'The clips gear and bay move one node.'],
      [clips(lowering('gear'), lowering('gear_compress_nose')), 'The clips gear and gear_compress_nose do.'],
    ),
  },
  'mesh/unknown-clip': {
    severity: 'warning',
    meaning: 'The game only plays clips with certain fixed names. This clip has another name, so it never plays.',
    example: mesh([clips(lowering('gears')), 'A clip named gears.'], [clips(lowering('gear')), 'A clip named gear.']),
  },
  'mesh/unsupported-extension': {
    severity: 'error',
    meaning:
      'The file uses a glTF extension that the game does not support. If only a material uses it, the game ignores it and this is a warning.',
    example: mesh(
      [{ extensionsUsed: ['KHR_draco_mesh_compression'] }, 'An export with Draco compression.'],
      [{}, 'One without.'],
    ),
  },
  'mesh/wrong-version': {
    severity: 'error',
    meaning: 'The file is not glTF 2.0, which is the only version that the game loads.',
    example: mesh([{ asset: { version: '1.0' } }, 'A glTF 1.0 file.'], [{}, 'A glTF 2.0 file.']),
  },
  'texture/compression': {
    severity: 'warning',
    meaning: 'A KTX2 texture is not compressed with BC1, BC3, BC7 or Basis Universal.',
    example: texture([{ vkFormat: 43 }, 'A KTX2 of plain RGBA.'], [{}, 'One in BC1.']),
  },
  'texture/damaged': {
    severity: 'error',
    meaning: 'The file is not KTX2, or is incomplete, so the game cannot load the texture.',
    example: truncated('textures/dart_diffuse.ktx2', greyKtx2),
  },
  'texture/no-mipmaps': {
    severity: 'warning',
    meaning: 'A KTX2 texture has only its full-size level, so it shimmers at a distance.',
    example: texture([{ mipmaps: false }, 'A texture with one level.'], [{}, 'One with every level down to a pixel.']),
  },
  'texture/odd-size': {
    severity: 'warning',
    meaning:
      "A texture's width or height is not a power of two. Such sizes work badly with block compression and mipmaps.",
    example: texture([{ size: 12 }, 'A texture of 12 x 12.'], [{ size: 16 }, 'One of 16 x 16.']),
  },
} satisfies Record<string, Explanation>;
