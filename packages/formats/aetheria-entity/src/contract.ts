import { choice, type Field, flag, type Infer, integer, number, text, vector } from '@fl/core/schema';

/** Every key of the contract starts with this. Keys in this package are written without it. */
export const PREFIX = 'aetheria.';

export const SCHEMA_ID = 'gamecult.aetheria.blender_entity.v1';

export const COLLECTION_ROLES = [
  'entity-root',
  'visual',
  'collision',
  'destruction',
  'destruction-set',
  'sockets',
  'variant-library',
  'variant',
  'rig',
  'animation',
  'preview',
] as const;

export const OBJECT_ROLES = [
  'entity-root',
  'visual',
  'collision',
  'destruction-piece',
  'socket',
  'port',
  'armature',
  'preview',
] as const;

export const TEXTURE_MAPS = ['base_color', 'normal', 'orm', 'emissive', 'paint_mask'] as const;

const AXES = ['X', 'Y', 'Z'].flatMap((axis) => [`local:${axis}`, `local:+${axis}`, `local:-${axis}`]);
const MASK_CHANNELS = ['palette-primary', 'palette-secondary', 'palette-tertiary', 'paint-coverage'] as const;

function token(description: string): Field<string, false> {
  return text(description, { minLength: 1 });
}

const id = token('The stable id, unique in the entity: lower-case letters, digits and . _ / -');
const exported = flag('Whether it is exported. Set it to false to leave it out of the entity.');

/**
 * The custom properties that each kind of part may have. The descriptions of those that components use are written to
 * `prefab.schema.json`, so changing one changes that file.
 */
export const CONTRACT = {
  collection: {
    id,
    role: choice('The role of the collection, which says what it contains.', COLLECTION_ROLES),
    export: exported,
    schema: choice('On the root: the contract that the entity follows.', [SCHEMA_ID]),
    asset_id: token('On the root: the stable id of the asset.'),
    asset_kind: choice('On the root: the kind of entity.', ['ship', 'station', 'turret', 'drone', 'fixture']),
    version: token('On the root: the version. It must not change after it is published.'),
    units: choice('On the root: the unit of length.', ['metres']),
    handedness: choice('On the root: the handedness of the axes.', ['right']),
    up_axis: choice('On the root: the axis that points up.', ['+Z']),
    forward_axis: choice('On the root: the axis that points forward.', ['-Y']),
    lod: integer('The level of detail of the visuals in the collection. 0 is the most detailed.', { min: 0 }),
    action_id: token('The id of the clip that an animation collection is for.'),
    'destruction.set_id': token('The stable id of a destruction set.'),
    'variant.variant_id': token('The id of a variant, unique in its hull family.'),
    'variant.hull_id': token("A variant's hull family: the asset_id of the root."),
    'variant.display_name': token('The name of a variant that players see.'),
  },
  object: {
    id,
    role: choice('The role of the object, which says what it is for.', OBJECT_ROLES),
    export: exported,
    region_id: token('The structural region that holds the mount.'),
    'visual.part': token('The part of the hull that a visual shows.'),
    'collider.shape': choice('The shape that is fitted to the mesh.', ['box', 'sphere', 'capsule', 'convex', 'mesh']),
    'collider.body_id': token('The physics body that the collider belongs to.'),
    'collider.trigger': flag('Whether the collider only reports contact, without blocking.'),
    'collider.material': token('The id of the physics material.'),
    'destruction.piece_id': token('The id of the piece, unique in its set.'),
    'destruction.body_id': token('The id of the body that the piece becomes as debris.'),
    'destruction.mass_fraction': number("The piece's share of the mass. A set's shares sum to 1.", { min: 0, max: 1 }),
    'socket.kind': choice('The kind of socket.', ['hardpoint']),
    'socket.accepts': token('The category of equipment that fits, such as weapon, utility or radiator.'),
    'socket.size': token('The size of the slot, such as small.'),
    'socket.mount_standard': token('The transform and envelope that equipment must fit.'),
    'socket.presentation_group': token('The family of modelled mounts to choose from.'),
    'port.kind': choice('What leaves through the port.', ['thruster', 'missile', 'drone']),
    'port.group_id': token('The bank that the port belongs to.'),
    'port.sequence': integer('Its place in an ordered bank, from 0.', { min: 0 }),
    'port.flow_axis': choice("The direction of a thruster's exhaust.", ['local:-Y']),
  },
  bone: {
    id,
    role: choice('Whether the bone is a joint.', ['bone', 'joint']),
    'joint.kind': choice('How the joint moves.', ['hinge', 'slider', 'fixed', 'aim']),
    'joint.mode': choice('Whether the joint is only shown, or simulated.', ['animation', 'physics']),
    'joint.parent_body_id': token('The collision body that the joint hangs from.'),
    'joint.child_body_id': token('The collision body that the joint moves.'),
    'joint.axis': choice("The axis of movement, in the bone's own space.", AXES),
    'joint.limit_min': number('The lower limit, in degrees or metres.'),
    'joint.limit_max': number('The upper limit, in degrees or metres.'),
  },
  material: {
    id,
    role: choice('The role, which marks it as a material.', ['material']),
    'material.paint_model': choice('How a paintable material is coloured.', ['palette-mask-rgb-v1']),
    'material.palette_primary': vector('The default primary colour, as red, green, blue and alpha.', 4),
    'material.palette_secondary': vector('The default secondary colour, as red, green, blue and alpha.', 4),
    'material.palette_tertiary': vector('The default tertiary colour, as red, green, blue and alpha.', 4),
  },
  image: {
    id,
    role: choice('The role, which marks it as a texture.', ['texture']),
    'texture.map': token(`The kind of map: ${TEXTURE_MAPS.join(', ')}, or one of your own.`),
    'texture.channel_r': choice("The meaning of a paint mask's red channel.", [MASK_CHANNELS[0]]),
    'texture.channel_g': choice("The meaning of a paint mask's green channel.", [MASK_CHANNELS[1]]),
    'texture.channel_b': choice("The meaning of a paint mask's blue channel.", [MASK_CHANNELS[2]]),
    'texture.channel_a': choice("The meaning of a paint mask's alpha channel.", [MASK_CHANNELS[3]]),
  },
  action: {
    id,
    role: choice('The role, which marks it as a clip.', ['animation-clip']),
    'animation.loop': flag('Whether the clip repeats.'),
  },
} as const;

export type Noun = keyof typeof CONTRACT;

/** The keys that a kind of thing may carry. */
export type Key<N extends Noun> = (keyof (typeof CONTRACT)[N] & string) | 'id' | 'role';

/** The type of a key's value. */
export type ValueOf<N extends Noun, K> = K extends keyof (typeof CONTRACT)[N] ? Infer<(typeof CONTRACT)[N][K]> : string;
