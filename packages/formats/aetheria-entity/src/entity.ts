type Vector = [x: number, y: number, z: number];

/** A collision shape. Its sizes are fitted to the mesh in the node's own space, so the node's scale applies to them. */
export interface Collider {
  shape?: 'box' | 'sphere' | 'capsule' | 'convex' | 'mesh';
  body_id?: string;
  trigger?: boolean;
  material?: string;
  /** The middle and the extent of the mesh's bounding box. */
  center?: Vector;
  size?: Vector;
  /** Of a sphere or capsule. */
  radius?: number;
  /** A capsule's length from tip to tip, along `axis`. */
  height?: number;
  axis?: 'local:X' | 'local:Y' | 'local:Z';
}

/** A hardpoint. Equipment attaches at the node, with -Y forward and +Z up. */
export interface Socket {
  kind?: 'hardpoint';
  accepts?: string;
  size?: string;
  mount_standard?: string;
  presentation_group?: string;
  region_id?: string;
}

/** Where exhaust, a missile or a drone leaves. */
export interface Port {
  kind?: 'thruster' | 'missile' | 'drone';
  group_id?: string;
  sequence?: number;
  flow_axis?: 'local:-Y';
}

/** A piece of a destruction set. */
export interface DestructionPiece {
  set_id?: string;
  piece_id?: string;
  body_id?: string;
  mass_fraction?: number;
}

/** An articulated joint. Its limits are in degrees, or in metres for a slider. */
export interface Joint {
  kind?: 'hinge' | 'slider' | 'fixed' | 'aim';
  mode?: 'animation' | 'physics';
  parent_body_id?: string;
  child_body_id?: string;
  axis?: string;
  limit_min?: number;
  limit_max?: number;
}

/** An exported object or bone. */
export interface EntityNode {
  id: string;
  name: string;
  role?:
    | 'entity-root'
    | 'visual'
    | 'collision'
    | 'destruction-piece'
    | 'socket'
    | 'port'
    | 'armature'
    | 'bone'
    | 'joint';
  /** The id of its parent. */
  parent?: string;
  /** In its parent's space and Blender's axes, with every bone at rest. `rotation` is x, y, z, w. */
  transform: { position: Vector; rotation: [number, number, number, number]; scale: Vector };
  /** The name of its mesh, for `geometryOf` of `@fl/blend`. */
  mesh?: string;
  /** The id of the material in each slot. */
  materials?: (string | null)[];
  /** The id of the armature that deforms it. */
  skin?: string;
  lod?: number;
  part?: string;
  collider?: Collider;
  socket?: Socket;
  port?: Port;
  piece?: DestructionPiece;
  joint?: Joint;
}

/** A material. Where a texture feeds one of the four factors, the factor is 1. */
export interface EntityMaterial {
  id: string;
  /** Linear red, green, blue and alpha. */
  baseColor: number[];
  metallic: number;
  roughness: number;
  emissive: number[];
  /** The ids of its textures. */
  textures: string[];
  paint?: {
    model: 'palette-mask-rgb-v1';
    palette: { primary?: number[]; secondary?: number[]; tertiary?: number[] };
    /** The id of the mask, and the meaning of each of its channels. */
    mask?: string;
    channels: { r?: string; g?: string; b?: string; a?: string };
  };
}

/** The typed data that an entity's packages are made from. Missing and invalid values are left out. */
export interface Entity {
  assetId?: string;
  kind?: 'ship' | 'station' | 'turret' | 'drone' | 'fixture';
  version?: string;
  /** Each with the ids of all of its nodes. An entity without variants has every node. */
  variants: { variantId?: string; displayName?: string; nodes: string[] }[];
  nodes: EntityNode[];
  materials: EntityMaterial[];
  textures: { id: string; map?: string; colorspace: string }[];
  /** `duration` is in seconds. */
  clips: { id: string; loop?: boolean; duration: number }[];
}
