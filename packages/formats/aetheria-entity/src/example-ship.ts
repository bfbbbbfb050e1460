import type { Properties } from '@fl/blend';
import { exampleBlend, type Sketch, type Sketched } from '@fl/blend/example';
import { encodePng } from '@fl/png';
import { PREFIX, SCHEMA_ID, TEXTURE_MAPS } from './contract';

/** The outline of the example ship, with every list there. */
export type Ship = Required<Omit<Sketch, 'header'>> & Pick<Sketch, 'header'>;

function under(prefix: string, values: Properties): Properties {
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [prefix + key, value]));
}

/** Something with an id made from its name, a role, and more keys of the contract. */
export function tagged(name: string, role: string, more: Properties = {}): Sketched {
  return { name, properties: under(PREFIX, { id: name.toLowerCase().replaceAll(' ', '-'), role, ...more }) };
}

function collections(): Ship['collections'] {
  const frame = { units: 'metres', handedness: 'right', up_axis: '+Z', forward_axis: '-Y' };
  const variant = (name: string): Sketched =>
    tagged(
      name,
      'variant',
      under('variant.', { variant_id: name.toLowerCase(), hull_id: 'demo/dart', display_name: name }),
    );
  return [
    {
      ...tagged('Dart', 'entity-root', {
        schema: SCHEMA_ID,
        asset_id: 'demo/dart',
        asset_kind: 'ship',
        version: '1.0.0',
        ...frame,
      }),
      children: ['Visuals', 'Proxies', 'Wrecks', 'Mounts', 'Rigs', 'Variants'],
    },
    { ...tagged('Visuals', 'visual', { lod: 0 }), objects: ['Hull'] },
    { ...tagged('Proxies', 'collision'), objects: ['Hull Proxy', 'Door Proxy'] },
    { ...tagged('Wrecks', 'destruction'), children: ['Halves'] },
    { ...tagged('Halves', 'destruction-set', { 'destruction.set_id': 'halves' }), objects: ['Bow', 'Stern'] },
    { ...tagged('Mounts', 'sockets'), objects: ['Gun', 'Cooler', 'Thruster', 'Tube 0', 'Tube 1'] },
    { ...tagged('Rigs', 'rig'), objects: ['Rig'] },
    { ...tagged('Variants', 'variant-library'), children: ['Scout', 'Gunship'] },
    { ...variant('Scout'), objects: [] },
    { ...variant('Gunship'), objects: ['Gun'] },
  ];
}

function objects(): Ship['objects'] {
  const collider = (body_id: string): Properties =>
    under('collider.', { shape: 'box', body_id, trigger: false, material: 'alloy' });
  const piece = (piece_id: string): Properties =>
    under('destruction.', { piece_id, body_id: `debris.${piece_id}`, mass_fraction: 0.5 });
  const hardpoint = (accepts: string): Properties => ({
    ...under('socket.', {
      kind: 'hardpoint',
      accepts,
      size: 'small',
      mount_standard: 'ring.v1',
      presentation_group: accepts,
    }),
    region_id: 'hull',
  });
  const tube = (sequence: number): Properties => under('port.', { kind: 'missile', group_id: 'tubes', sequence });
  return [
    { ...tagged('Hull', 'visual'), mesh: 'Wedge' },
    { ...tagged('Hull Proxy', 'collision', collider('hull')), mesh: 'Wedge' },
    { ...tagged('Door Proxy', 'collision', collider('door')), mesh: 'Wedge' },
    { ...tagged('Bow', 'destruction-piece', piece('bow')), mesh: 'Wedge' },
    { ...tagged('Stern', 'destruction-piece', piece('stern')), mesh: 'Wedge' },
    { ...tagged('Gun', 'socket', hardpoint('weapon')), parent: 'Hull', location: [0, -1, 0.5] },
    { ...tagged('Cooler', 'socket', hardpoint('radiator')), parent: 'Hull', location: [0, 1, 1] },
    {
      ...tagged('Thruster', 'port', under('port.', { kind: 'thruster', group_id: 'main', flow_axis: 'local:-Y' })),
      mesh: 'Wedge',
    },
    { ...tagged('Tube 0', 'port', tube(0)), location: [1, 0, 0] },
    { ...tagged('Tube 1', 'port', tube(1)), location: [-1, 0, 0] },
    { ...tagged('Rig', 'armature'), armature: 'Rig' },
  ];
}

function images(): Ship['images'] {
  const packed = encodePng({ width: 1, height: 1, colorType: 'rgba', samples: Uint8Array.of(255, 0, 0, 255) });
  const channels = { r: 'palette-primary', g: 'palette-secondary', b: 'palette-tertiary', a: 'paint-coverage' };
  return TEXTURE_MAPS.map((map) => ({
    ...tagged(map, 'texture', { 'texture.map': map, ...(map === 'paint_mask' && under('texture.channel_', channels)) }),
    colorspace: map === 'base_color' || map === 'emissive' ? 'sRGB' : 'Non-Color',
    packed,
  }));
}

function outline(): Ship {
  const palette = { primary: [0.1, 0.3, 0.6, 1], secondary: [0.9, 0.9, 0.9, 1], tertiary: [0.8, 0.4, 0, 1] };
  const paint = { 'material.paint_model': 'palette-mask-rgb-v1', ...under('material.palette_', palette) };
  const bodies = { parent_body_id: 'hull', child_body_id: 'door' };
  const hinge = under('joint.', {
    kind: 'hinge',
    mode: 'physics',
    ...bodies,
    axis: 'local:X',
    limit_min: 0,
    limit_max: 90,
  });
  const numbers = (...rows: string[]): number[][] => rows.map((row) => row.split(' ').map(Number));
  return {
    collections: collections(),
    objects: objects(),
    meshes: [
      {
        name: 'Wedge',
        positions: numbers('0 -2 0', '1 1 0', '-1 1 0', '0 1 1'),
        faces: numbers('0 2 1', '0 1 3', '1 2 3', '2 0 3'),
        materials: ['Paint'],
      },
    ],
    materials: [{ ...tagged('Paint', 'material', paint), images: [...TEXTURE_MAPS] }],
    images: images(),
    armatures: [{ name: 'Rig', bones: [tagged('Door', 'joint', hinge)] }],
    actions: [
      { ...tagged('Open', 'animation-clip', { 'animation.loop': false }), paths: ['pose.bones["Door"].location'] },
    ],
    libraries: [],
  };
}

/** A change to the example ship. `the` finds a collection, object, bone, material, image or action by name. */
export type ShipChange = (the: (name: string) => Anything, ship: Ship) => void;

type Anything = Ship['collections'][number] &
  Ship['objects'][number] &
  Ship['images'][number] &
  Ship['actions'][number];

/** Sets a key of the contract, or removes it. */
export function setting(name: string, key: string, value: Properties[string] | undefined): ShipChange {
  return (the) => {
    const { properties = {} } = the(name);
    if (value === undefined) delete properties[PREFIX + key];
    else properties[PREFIX + key] = value;
  };
}

/** A small ship that follows every rule, unless a change breaks one. */
export function exampleShip(...changes: ShipChange[]): Uint8Array {
  const ship = outline();
  const the = (name: string): Anything => {
    const bones = ship.armatures.flatMap((armature) => armature.bones);
    const all = [...ship.collections, ...ship.objects, ...bones, ...ship.materials, ...ship.images, ...ship.actions];
    return all.find((item) => item.name === name) as Anything;
  };
  for (const change of changes) change(the, ship);
  return exampleBlend(ship);
}
