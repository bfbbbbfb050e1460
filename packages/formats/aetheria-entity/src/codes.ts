import type { Value } from '@fl/core';
import type { Example, Explanation } from '@fl/core/format';
import { exampleShip, type ShipChange, setting, tagged } from './example-ship';
import { prefabCodes } from './prefab/codes';

function changed(change: ShipChange, bad: string, good: string): Example {
  return {
    bad: { 'dart.blend': () => exampleShip(change) },
    good: { 'dart.blend': () => exampleShip() },
    captions: { bad, good },
  };
}

/** An example in which one property has a bad value, or none, in place of the one that the ship has. */
function property(name: string, key: string, bad: Value | undefined, good: Value | undefined): Example {
  const caption = (value: Value | undefined): string =>
    `"${name}" has ${value === undefined ? `no aetheria.${key}` : `aetheria.${key} = ${JSON.stringify(value)}`}.`;
  const ship = (value: Value | undefined) => ({ 'dart.blend': () => exampleShip(setting(name, key, value)) });
  return { bad: ship(bad), good: ship(good), captions: { bad: caption(bad), good: caption(good) } };
}

/** The diagnostics of Aetheria entities and their prefab packages. */
export const codes = {
  'aetheria/clip-fields': {
    severity: 'error',
    meaning: 'An action of the entity does not have the role `animation-clip`, or does not say whether it loops.',
    example: property('Open', 'animation.loop', undefined, false),
  },
  'aetheria/collection-nesting': {
    severity: 'warning',
    meaning:
      'A collection or object is in the wrong collection for its role. Destruction sets go under `destruction`, and variants go under `variant-library`.',
    example: property('Wrecks', 'role', 'rig', 'destruction'),
  },
  'aetheria/collection-role': {
    severity: 'error',
    meaning:
      'A collection under the root has no role, or has a role that is not one of the eleven. Importers use the role, never the name.',
    example: property('Proxies', 'role', 'colision', 'collision'),
  },
  'aetheria/collider-fields': {
    severity: 'error',
    meaning:
      'A collision proxy is missing its shape, body, trigger flag or physics material, so no physics fixture can be made from it.',
    example: property('Hull Proxy', 'collider.material', undefined, 'alloy'),
  },
  'aetheria/collider-fit': {
    severity: 'warning',
    meaning:
      'A collider is a `sphere` or a `capsule`, but its mesh is not round. The shape is fitted around the mesh, so collisions happen in empty space.',
    example: property('Hull Proxy', 'collider.shape', 'sphere', 'box'),
  },
  'aetheria/collider-shape': {
    severity: 'error',
    meaning:
      'A collider is not a box, sphere, capsule, convex hull or mesh. A sphere that is scaled unevenly gets a warning.',
    example: property('Hull Proxy', 'collider.shape', 'cylinder', 'convex'),
  },
  'aetheria/collider-static': {
    severity: 'warning',
    meaning:
      'An entity that moves has a collider with the shape `mesh`. That shape is only for static bodies, such as stations.',
    example: property('Hull Proxy', 'collider.shape', 'mesh', 'convex'),
  },
  'aetheria/destruction-fields': {
    severity: 'error',
    meaning:
      'A destruction set or piece is missing an id, body or mass fraction, or repeats an id. This code is also used when a set contains something that is not a piece.',
    example: property('Bow', 'destruction.body_id', undefined, 'debris.bow'),
  },
  'aetheria/hardpoint-empty': {
    severity: 'error',
    meaning:
      'A hardpoint is not an Empty. A hardpoint only marks where equipment attaches, so its geometry would never be drawn.',
    example: changed(
      (the) => Object.assign(the('Cooler'), { mesh: 'Wedge' }),
      'The hardpoint "Cooler" is a mesh.',
      'It is an Empty.',
    ),
  },
  'aetheria/hardpoint-fields': {
    severity: 'error',
    meaning: 'A hardpoint is missing one of the six properties that are used to match equipment to it.',
    example: property('Cooler', 'socket.size', undefined, 'small'),
  },
  'aetheria/id-present': {
    severity: 'error',
    meaning:
      'An exported collection, object, bone, material, image or action has no `aetheria.id`, so nothing can refer to it.',
    example: property('Paint', 'id', undefined, 'material.paint'),
  },
  'aetheria/id-syntax': {
    severity: 'error',
    meaning:
      'An id contains something other than lower-case ASCII letters, digits and `. _ / -`. An id that starts with punctuation gets a warning.',
    example: property('Gun', 'id', 'Nose Gun', 'nose-gun'),
  },
  'aetheria/id-unique': {
    severity: 'error',
    meaning:
      'Two parts of the entity have the same id, usually because one was duplicated from the other. Ids must be unique across all kinds of part.',
    example: property('Cooler', 'id', 'gun', 'cooler'),
  },
  'aetheria/joint-bodies': {
    severity: 'error',
    meaning:
      'A physics joint refers to a body that no collider has, in the entity or in one variant, or it joins a body to itself.',
    example: property('Door', 'joint.child_body_id', 'dor', 'door'),
  },
  'aetheria/joint-fields': {
    severity: 'error',
    meaning:
      'A joint is missing one of its seven properties, has an unknown kind, mode or axis, or has a minimum above its maximum. It is only a warning if a fixed joint has no axis or limits, or if an animation joint has no bodies.',
    example: property('Door', 'joint.limit_min', 120, 0),
  },
  'aetheria/lod-zero': {
    severity: 'error',
    meaning:
      'The entity or one of its variants has no visual mesh at level of detail 0, or a visual has no level of detail.',
    example: property('Visuals', 'lod', 1, 0),
  },
  'aetheria/mass-sum': {
    severity: 'error',
    meaning:
      'The mass fractions of a destruction set do not add up to 1 (within 0.000001) in at least one variant. The wreck would not have the same mass as the ship.',
    example: property('Bow', 'destruction.mass_fraction', 0.65, 0.5),
  },
  'aetheria/not-carried': {
    severity: 'warning',
    meaning:
      'Something that is visible in Blender is not exported to the packages: a bone constraint, a driver, a curve modifier, an easing, custom normals, or a curve for something that a clip cannot animate.',
    example: changed(
      (the) => the('Open').paths.push('hide_render'),
      'A clip that also animates hide_render.',
      'A clip that moves a bone.',
    ),
  },
  'aetheria/object-role': {
    severity: 'error',
    meaning:
      'An exported object has no known role, or is the wrong type of object for its role. This code is also used when a material or image has the wrong role.',
    example: property('Cooler', 'role', 'hardpoint', 'socket'),
  },
  'aetheria/one-primary-collection': {
    severity: 'error',
    meaning:
      'An object is linked into two role collections, so importers cannot tell what it is. It may be in one role collection and any number of variant collections.',
    example: changed(
      (the) => the('Proxies').objects?.push('Hull'),
      '"Hull" is in the visual and the collision collection.',
      'It is only in the visual collection.',
    ),
  },
  'aetheria/paint-channels': {
    severity: 'error',
    meaning: 'A paint mask does not declare its four channels: three palette weights and the coverage.',
    example: property('paint_mask', 'texture.channel_a', undefined, 'paint-coverage'),
  },
  'aetheria/paint-material': {
    severity: 'error',
    meaning:
      'A paintable material is missing its paint model, a palette colour, one of the four PBR maps, or a mask in a non-colour space.',
    example: property('Paint', 'material.palette_tertiary', undefined, [0.8, 0.4, 0, 1]),
  },
  'aetheria/payload-present': {
    severity: 'error',
    meaning:
      'The entity needs something that would be missing from its packages: for example, a parent that is not exported, a mesh without faces, a clip that moves nothing, or an image without a file.',
    example: changed(
      (the) => delete the('normal').packed,
      'An image that was neither saved nor packed.',
      'The image, packed.',
    ),
  },
  'aetheria/port-fields': {
    severity: 'error',
    meaning:
      'A port has no group or no known kind, or is neither an Empty nor a mesh. A group with different kinds of port gets a warning.',
    example: property('Thruster', 'port.group_id', undefined, 'main'),
  },
  'aetheria/port-sequence': {
    severity: 'error',
    meaning:
      'The ports of an ordered bank are not numbered 0, 1, 2 and so on across the hull family. Missile ports without numbers get a warning.',
    example: property('Tube 1', 'port.sequence', 2, 1),
  },
  'aetheria/preview-misplaced': {
    severity: 'warning',
    meaning:
      'An object with the role `preview` is in an exported collection. Preview objects are never exported, whichever collection they are in.',
    example: property('Cooler', 'role', 'preview', 'socket'),
  },
  'aetheria/property-type': {
    severity: 'error',
    meaning: 'An `aetheria.` property has the wrong type, or contains JSON text instead of a typed value.',
    example: property('Bow', 'destruction.mass_fraction', '0.5', 0.5),
  },
  'aetheria/root-fields': {
    severity: 'error',
    meaning:
      "The root collection is missing the asset's id, its version or a known kind, so its packages cannot be named.",
    example: property('Dart', 'version', undefined, '1.0.0'),
  },
  'aetheria/root-frame': {
    severity: 'error',
    meaning:
      'The root does not declare metres, right-handed axes, +Z up and -Y forward. Every client assumes these. A scene whose unit scale is not 1 gets a warning.',
    example: property('Dart', 'up_axis', '+Y', '+Z'),
  },
  'aetheria/root-one': {
    severity: 'error',
    meaning: 'The file does not have exactly one collection with the role `entity-root` and the v1 schema.',
    example: changed(
      (_, ship) => ship.collections.push(tagged('Dart Copy', 'entity-root')),
      'Two collections with the role entity-root.',
      'One.',
    ),
  },
  'aetheria/skin-modifier': {
    severity: 'error',
    meaning:
      'A rigged mesh has no Armature modifier that points to its armature, so the mesh would not move with the bones.',
    example: changed(
      (the) => Object.assign(the('Hull'), { modifiers: [{ type: 'Armature' }] }),
      'An Armature modifier without an object.',
      'A rigid mesh without the modifier.',
    ),
  },
  'aetheria/socket-accepts': {
    severity: 'warning',
    meaning:
      "A hardpoint's category looks like a typo of `weapon`, `utility` or `radiator`. Any category is allowed, but equipment fits only if its category is exactly the same.",
    example: property('Gun', 'socket.accepts', 'waepon', 'weapon'),
  },
  'aetheria/thruster-flow-axis': {
    severity: 'error',
    meaning: 'A thruster does not declare `local:-Y` as its flow axis. To aim the exhaust, rotate the object.',
    example: property('Thruster', 'port.flow_axis', 'local:+Y', 'local:-Y'),
  },
  'aetheria/thruster-mesh': {
    severity: 'error',
    meaning: 'A thruster port is not a mesh with faces. Exhaust particles start from its triangles.',
    example: changed((the) => delete the('Thruster').mesh, 'The thruster is an Empty.', 'It is a mesh.'),
  },
  'aetheria/unknown-property': {
    severity: 'warning',
    meaning:
      'A key starts with `aetheria.`, but is not defined for this kind of part. It is usually a typo. You can use any key that does not have this prefix.',
    example: property('Hull', 'visual.prat', 'hull', undefined),
  },
  'aetheria/unsupported': {
    severity: 'error',
    meaning:
      'The entity uses something that a prefab does not support: a modifier, an object constraint, an instanced collection, linked data, a vertex parent or shear.',
    example: changed(
      (the) => Object.assign(the('Hull'), { modifiers: [{ type: 'Bevel' }] }),
      'A hull with a Bevel modifier.',
      'The hull with the modifier applied.',
    ),
  },
  'aetheria/variant-fields': {
    severity: 'error',
    meaning: 'A variant is missing its id, hull id or display name, or has the same id as another variant.',
    example: property('Gunship', 'variant.variant_id', 'scout', 'gunship'),
  },
  'aetheria/variant-hull-id': {
    severity: 'error',
    meaning: "A variant's `hull_id` is not the root's `asset_id`, so it refers to another hull family.",
    example: property('Scout', 'variant.hull_id', 'demo/arrow', 'demo/dart'),
  },
  'aetheria/variant-membership': {
    severity: 'error',
    meaning:
      'A variant selects an object that is in no role collection, or includes an object without its parent or armature.',
    example: changed(
      (the) => Object.assign(the('Cooler'), { parent: 'Gun' }),
      '"Cooler" is in every variant, and its parent "Gun" only in one.',
      'Its parent is the hull, which is in every variant.',
    ),
  },
  'aetheria/variant-presentable': {
    severity: 'error',
    meaning:
      'A variant selects a hardpoint that has no geometry, and no mount standard that defines its envelope. The import fails.',
    example: property('Gun', 'socket.mount_standard', undefined, 'ring.v1'),
  },
  ...prefabCodes,
} satisfies Record<string, Explanation>;

/** The code of one of these diagnostics. */
export type Code = keyof typeof codes;
