import {
  anything,
  defineSchema,
  type Infer,
  integer,
  list,
  map,
  optional,
  record,
  text,
  vector,
} from '@fl/core/schema';

const index = (what: string) => integer(`The index of ${what}.`, { min: 0 });
const size = (description: string) => integer(description, { min: 0 });
const name = optional(text('The name: lower case, without spaces.'));

const node = record('A part of the model, or a marker on it.', {
  name,
  mesh: optional(index('its mesh')),
  children: optional(list('The child nodes.', index('a node'))),
  translation: optional(vector('The rest position, in metres.', 3)),
  rotation: optional(vector('The rest rotation, a quaternion (x, y, z, w).', 4)),
  scale: optional(vector('The rest scale.', 3)),
  extras: optional(anything('Tags for the game, such as fl_variant: one name or a list of them.')),
});

const primitive = record('Triangles with one material.', {
  attributes: map('The accessor of each vertex attribute.', index('an accessor')),
  indices: optional(index('the accessor of its vertex indices')),
  material: optional(index('its material')),
  mode: optional(integer('4 for triangles, 5 for a strip, 6 for a fan.', { min: 0, max: 6 })),
});

const animation = record('A clip, which the game finds by name.', {
  name: optional(text('The name of the clip, such as gear, flaps or canopy.')),
  channels: list(
    'The properties that the clip animates.',
    record('One property of one node.', {
      sampler: index('its sampler in this clip'),
      target: record('What is moved.', {
        node: optional(index('the node')),
        path: text('The property: translation, rotation or scale.'),
      }),
    }),
  ),
  samplers: list(
    'The keys.',
    record('Keys for one channel.', {
      input: index('the accessor of the times'),
      output: index('the accessor of the values'),
      interpolation: optional(text('LINEAR, STEP or CUBICSPLINE.')),
    }),
  ),
});

const accessor = record('Typed numbers in a buffer view.', {
  bufferView: optional(index('its buffer view')),
  byteOffset: optional(size('The offset in the buffer view.')),
  componentType: integer('The type of each number, as an OpenGL constant.'),
  count: size('The number of elements.'),
  type: text('The shape of an element: SCALAR, VEC3 and so on.'),
  sparse: optional(anything('Elements that differ from those in the view.')),
});

const bufferView = record('A range of a buffer.', {
  buffer: index('its buffer'),
  byteOffset: optional(size('The offset in the buffer.')),
  byteLength: size('The length.'),
  byteStride: optional(integer('Bytes from one element to the next.', { min: 4, max: 252 })),
});

const root = record('The parts of a glTF 2.0 file that are checked. All others are kept as they are.', {
  asset: record('What wrote the file.', { version: text('The glTF version, which must be "2.0".') }),
  extensionsUsed: optional(list('The extensions that the file uses.', text('An extension.'))),
  nodes: optional(list('The parts and markers.', node)),
  meshes: optional(list('The geometry.', record('A mesh.', { primitives: list('The triangles.', primitive) }))),
  materials: optional(
    list('The materials.', record('A material.', { name, extensions: optional(map('The extensions.', anything(''))) })),
  ),
  images: optional(
    list(
      'The textures. Each is a separate file.',
      record('An image.', {
        uri: optional(text('The file. The game takes the name after the last "textures/", without the extension.')),
        bufferView: optional(index('the view that embeds the image, which the game rejects')),
      }),
    ),
  ),
  animations: optional(list('The clips.', animation)),
  skins: optional(list('Skeletons, which the game rejects.', anything(''))),
  accessors: optional(list('The typed views of the data.', accessor)),
  bufferViews: optional(list('The ranges of the data.', bufferView)),
  buffers: optional(
    list(
      'The data.',
      record('A buffer.', {
        uri: optional(text('A file beside this one, or a data: URI. The BIN chunk of a .glb has none.')),
        byteLength: size('The length.'),
      }),
    ),
  ),
});

/** The JSON of a glTF file. */
export type Gltf = Infer<typeof root>;

export const schema = defineSchema(root, { unknownKeys: 'fine' });
