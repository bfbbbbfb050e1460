import { setKey } from '@fl/core/format';
import { Struct } from '../container/struct';
import type { Image, Material, Named, NodeTree } from '../types';
import type { Context } from './context';

const IMAGE_SOURCES = ['UNKNOWN', 'FILE', 'SEQUENCE', 'MOVIE', 'GENERATED', 'VIEWER', 'TILED'];
/** From this version on, a material that has nodes always uses them. */
const ALWAYS_NODES = 500;

function readInputs(node: Struct): Record<string, number | number[]> {
  const inputs = {};
  for (const socket of node.list('inputs', 'bNodeSocket')) {
    const block = node.owner.find(socket.address('default_value'));
    if (!block || block.struct === 0) continue;
    const stored = Struct.in(node.file, node.owner, block);
    const key = socket.text('identifier');
    if (stored.layout.name === 'bNodeSocketValueFloat') setKey(inputs, key, stored.number('value'));
    if (stored.layout.name === 'bNodeSocketValueRGBA') setKey(inputs, key, stored.numbers('value', 4));
  }
  return inputs;
}

export function readNodeTree(tree: Struct, context: Context): NodeTree {
  const nodes = tree.list('nodes', 'bNode').map((node) => {
    const used = context.file.datablockAt(node.address('id'));
    const code = used && context.open(used, 'ID').text('name').slice(0, 2);
    return {
      name: node.text('name'),
      type: node.text('idname'),
      image: used && code === 'IM' ? context.nameOf(used) : null,
      group: used && code === 'NT' ? context.nameOf(used) : null,
      inputs: readInputs(node),
    };
  });
  const links = tree.list('links', 'bNodeLink').map((link): NodeTree['links'][number] => {
    const node = (field: string): string => link.follow(field)?.text('name') ?? '';
    const socket = (field: string): string => link.follow(field)?.text('identifier') ?? '';
    return [node('fromnode'), socket('fromsock'), node('tonode'), socket('tosock')];
  });
  return { nodes, links };
}

export function readMaterial(material: Struct, context: Context): Omit<Material, keyof Named> {
  const tree = material.follow('nodetree');
  return {
    useNodes: context.file.header.version >= ALWAYS_NODES ? !!tree : material.number('use_nodes') !== 0,
    diffuseColor: ['r', 'g', 'b', 'a'].map((channel) => material.number(channel)),
    metallic: material.number('metallic'),
    roughness: material.number('roughness'),
    ...(tree ? readNodeTree(tree, context) : { nodes: [], links: [] }),
  };
}

export function readImage(image: Struct, context: Context): Omit<Image, keyof Named> {
  const packed = image.list('packedfiles', 'ImagePackedFile')[0]?.follow('packedfile');
  const bytes = packed?.payload('data', packed.number('size'));
  if (bytes) context.packedFiles.set(context.nameOf(image.owner), bytes);
  return {
    source: IMAGE_SOURCES[image.number('source')] ?? 'UNKNOWN',
    filepath: image.text('name'),
    colorspace: image.child('colorspace_settings').text('name'),
    packedSize: bytes?.length ?? null,
  };
}
