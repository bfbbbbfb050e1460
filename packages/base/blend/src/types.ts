import type { Value } from '@fl/core';

/**
 * A custom property: text, bytes, a number, a flag, a list or a group. `{ $link: name }` points to a datablock, and
 * `null` is a link to nothing. `doc.node(path).kind` tells `int` from `float` and `double`.
 */
export type Property = Value;

/** Custom properties in stored order: the part of a file that can be edited. */
export interface Properties {
  [key: string]: Property;
}

/** Four rows of four, with the translation in the last column. */
export type Matrix = number[][];

/** Anything that has a name and custom properties. These refer to each other by name. */
export interface Named {
  name: string;
  properties: Properties;
}

/** A transform as Blender's panel shows it. `rotationMode` says which of the three rotations counts. */
export interface Transform {
  location: number[];
  /** `XYZ` and the five other Euler orders, `QUATERNION` or `AXIS_ANGLE`. */
  rotationMode: string;
  rotationEuler: number[];
  /** w, x, y, z. */
  rotationQuaternion: number[];
  /** Angle, x, y, z. */
  rotationAxisAngle: number[];
  scale: number[];
}

/** The use of an action, directly or in an NLA strip. `slot` is 0 in files without action slots. */
export interface ActionUse {
  action: string;
  slot: number;
}

/** A collection, with the names of what is linked into it. */
export interface Collection extends Named {
  children: string[];
  objects: string[];
}

/** A scene, with what is linked directly into it. */
export interface Scene extends Collection {
  /** Metres per unit. */
  unitScale: number;
  fps: number;
}

/** One bone of an armature object, as it is posed. */
export interface PoseBone extends Transform {
  name: string;
  /** Its change from rest, as Blender last evaluated it. */
  matrixChannel: Matrix;
  /** Where it is in the armature's space, as Blender last evaluated it. */
  matrixArmature: Matrix;
  constraints: string[];
}

/** An object. Its matrices follow from transforms and parents; constraints and drivers are not evaluated. */
export interface BlendObject extends Named, Transform {
  /** `EMPTY`, `MESH`, `ARMATURE` and so on, as in Blender's Python API. */
  type: string;
  data: string | null;
  parent: string | null;
  /** `OBJECT`, `BONE`, `ARMATURE`, `VERTEX` or `VERTEX_3`. */
  parentType: string;
  parentBone: string;
  delta: Transform;
  matrixBasis: Matrix;
  matrixParentInverse: Matrix;
  matrixWorld: Matrix;
  hideRender: boolean;
  materialSlots: { link: 'DATA' | 'OBJECT'; material: string | null }[];
  vertexGroups: string[];
  /** `type` is such as `ARMATURE` or `BEVEL`; `enabled` means in renders. */
  modifiers: { name: string; type: string; enabled: boolean; object: string | null }[];
  constraints: string[];
  /** The paths of its driven values. */
  drivers: string[];
  instanceCollection: string | null;
  /** The active action first. */
  actions: ActionUse[];
  pose: PoseBone[];
}

/** A mesh as stored, before modifiers. `geometryOf` gives its arrays. */
export interface Mesh extends Named {
  vertexCount: number;
  edgeCount: number;
  faceCount: number;
  cornerCount: number;
  bounds: { min: number[]; max: number[] } | null;
  materials: (string | null)[];
  /** `relativeTo` is an index in this list, or `null` for absolute keys. */
  shapeKeys: { name: string; value: number; relativeTo: number | null; vertexGroup: string }[];
  /** The actions on its shape keys. */
  actions: ActionUse[];
  /** The paths of its shape keys' driven values. */
  drivers: string[];
  hasCustomNormals: boolean;
}

/** The arrays of a mesh. Every index in them is in range. They are shared, so do not change them. */
export interface Geometry {
  /** x, y, z per vertex. */
  positions: Float32Array;
  /** Where each face starts in `cornerVertices`, and where the last one ends. */
  faceOffsets: Int32Array;
  cornerVertices: Int32Array;
  /** A material slot per face. Blender takes the last slot for one past the end. */
  faceMaterials: Int32Array;
  /** 1 for each face that is shaded flat. */
  flatFaces: Uint8Array;
  /** Two vertices for each edge that smooth shading does not cross. */
  sharpEdges: Int32Array;
  /** Smooth shading also stops at an edge that bends by more than this, in radians. */
  smoothAngle: number;
  /** u, v per corner. */
  uvLayers: { name: string; uv: Float32Array }[];
  /** Linear r, g, b, a per vertex or corner. */
  colors: { name: string; domain: 'POINT' | 'CORNER'; type: 'FLOAT_COLOR' | 'BYTE_COLOR'; rgba: Float32Array }[];
  /** For each vertex, its indexes in the object's `vertexGroups` with their weights. */
  weights: [group: number, weight: number][][] | undefined;
  /** The positions of each of the mesh's `shapeKeys`. */
  shapeKeys: Float32Array[];
}

/** Shader nodes. Each link is from a node and socket, to a node and socket. */
export interface NodeTree {
  nodes: {
    name: string;
    type: string;
    image: string | null;
    group: string | null;
    /** The numbers and colours set on its input sockets. */
    inputs: Record<string, number | number[]>;
  }[];
  links: [fromNode: string, fromSocket: string, toNode: string, toSocket: string][];
}

/** A material. */
export interface Material extends Named, NodeTree {
  useNodes: boolean;
  diffuseColor: number[];
  metallic: number;
  roughness: number;
}

/** An image. `packedBytesOf` gives the file that is packed with it. */
export interface Image extends Named {
  /** `FILE`, `GENERATED`, `SEQUENCE`, `MOVIE`, `VIEWER` or `TILED`. */
  source: string;
  /** A leading `//` stands for the folder of the `.blend`. */
  filepath: string;
  colorspace: string;
  packedSize: number | null;
}

/** A bone at rest, in its armature's space. */
export interface Bone extends Named {
  parent: string | null;
  head: number[];
  tail: number[];
  length: number;
  matrixArmature: Matrix;
  deforms: boolean;
  connected: boolean;
  /** Objects parented to it follow its change from rest, not its tail. */
  relativeParenting: boolean;
  /** Inherit Rotation and Local Location are on and Inherit Scale is Full, as they are by default. */
  inheritsFully: boolean;
}

/** An armature. A bone comes before its children. */
export interface Armature extends Named {
  bones: Bone[];
}

/** A keyframe. Its handles are a frame and a value each. */
export interface Keyframe {
  frame: number;
  value: number;
  /** Towards the next key: `CONSTANT`, `LINEAR`, `BEZIER`, or an easing such as `BOUNCE`. */
  interpolation: string;
  left: number[];
  right: number[];
}

/** The animation of one number, such as item 2 of `pose.bones["door"].location`. */
export interface Curve {
  path: string;
  index: number;
  slot: number;
  muted: boolean;
  extrapolation: 'CONSTANT' | 'LINEAR';
  /** Such as `CYCLES` and `NOISE`. */
  modifiers: string[];
  keys: Keyframe[];
}

/** An action. */
export interface Action extends Named {
  /** Its manual frame range, if it has one. */
  frameRange: number[] | null;
  curves: Curve[];
}

/** The contents of a `.blend`. A datablock linked from a library is named `Name [library.blend]`, and is not listed. */
export interface Blend {
  /** The Blender that saved it: `4.3`. */
  version: string;
  scenes: Scene[];
  collections: Collection[];
  objects: BlendObject[];
  meshes: Mesh[];
  materials: Material[];
  nodeGroups: (Named & NodeTree)[];
  images: Image[];
  armatures: Armature[];
  actions: Action[];
}
