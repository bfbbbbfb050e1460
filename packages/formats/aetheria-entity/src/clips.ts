import type { Curve } from '@fl/blend';
import { findNamed } from '@fl/blend/authoring';
import type { Frozen } from '@fl/core';
import { groupBy } from '@fl/core/internal';
import type { EntityGraph, ObjectPart } from './entity-graph';
import type { Part } from './part';

const CHANNELS = {
  location: 'location',
  rotation_euler: 'rotationEuler',
  rotation_quaternion: 'rotationQuaternion',
  rotation_axis_angle: 'rotationAxisAngle',
  scale: 'scale',
} as const;

export type Channel = (typeof CHANNELS)[keyof typeof CHANNELS];

/** A curve, and what in the entity it moves: an object, one of its bones, or one of its shape keys. */
export interface Track {
  curve: Frozen<Curve>;
  object: ObjectPart;
  bone?: Part<'bone'> | undefined;
  channel: Channel | 'weight';
  /** In the channel's numbers, or in the mesh's shape keys. */
  index: number;
}

function parsePath(path: string): { holder: string | undefined; name: string; property: string } {
  const [, holder, name = '', property = path] =
    /^(pose\.bones|key_blocks)\["((?:[^"\\]|\\.)*)"\]\.(\w+)$/.exec(path) ?? [];
  return { holder, name: name.replace(/\\(.)/g, '$1'), property };
}

function trackOn(graph: EntityGraph, object: ObjectPart, curve: Frozen<Curve>): Track | undefined {
  const { holder, name, property } = parsePath(curve.path);
  if (holder === 'key_blocks') {
    const index = graph.meshOf(object)?.shapeKeys.findIndex((key) => key.name === name) ?? 0;
    return property === 'value' && index > 0 ? { curve, object, channel: 'weight', index } : undefined;
  }
  const channel = Object.hasOwn(CHANNELS, property) ? CHANNELS[property as keyof typeof CHANNELS] : undefined;
  const bone = holder ? findNamed(graph.bonesOf(object), name) : undefined;
  return channel && (bone || !holder) ? { curve, object, bone, channel, index: curve.index } : undefined;
}

/** Who may be a curve's target: the users of each action, and the owners of each bone and shape key. */
interface Targets {
  users: Map<string, { object: ObjectPart; slot: number }[]>;
  owners: Map<string, { object: ObjectPart }[]>;
}

const knownTargets = new WeakMap<EntityGraph, Targets>();

function findTargets(graph: EntityGraph): Targets {
  const uses = graph.objects.flatMap((object) =>
    [...object.data.actions, ...(graph.meshOf(object)?.actions ?? [])].map((use) => ({ object, ...use })),
  );
  const owned = graph.objects.flatMap((object) => [
    ...graph.bonesOf(object).map(({ name }) => ({ object, key: `pose.bones ${name}` })),
    ...(graph.meshOf(object)?.shapeKeys ?? []).map(({ name }) => ({ object, key: `key_blocks ${name}` })),
  ]);
  const targets = { users: groupBy(uses, ({ action }) => action), owners: groupBy(owned, ({ key }) => key) };
  knownTargets.set(graph, targets);
  return targets;
}

/**
 * Ties each curve of a clip to the objects that use the action. A clip that nothing uses, as most are while another
 * is being edited, goes to whatever has the bones and shape keys that it names.
 */
export function bindClip(graph: EntityGraph, clip: Part<'action'>): { tracks: Track[]; unbound: Frozen<Curve>[] } {
  const { users, owners } = knownTargets.get(graph) ?? findTargets(graph);
  const tracks: Track[] = [];
  const unbound: Frozen<Curve>[] = [];
  for (const curve of clip.data.curves) {
    if (curve.muted || curve.keys.length === 0) continue;
    const { holder, name } = parsePath(curve.path);
    const assigned = users.get(clip.name)?.filter(({ slot }) => curve.slot === 0 || slot === curve.slot) ?? [];
    const candidates = assigned.length > 0 ? assigned : (owners.get(`${holder} ${name}`) ?? []);
    const targets = new Set(candidates.map(({ object }) => object));
    const before = tracks.length;
    for (const object of targets) {
      const track = trackOn(graph, object, curve);
      if (track) tracks.push(track);
    }
    if (tracks.length === before) unbound.push(curve);
  }
  return { tracks, unbound };
}

/** The first and last frame of a clip: its manual range, or that of its keys. */
export function frameRangeOf({ data }: Part<'action'>): [first: number, last: number] {
  const frames = data.frameRange ?? data.curves.flatMap(({ keys }) => keys.map(({ frame }) => frame));
  const [start = 0] = frames;
  return [frames.reduce((a, b) => Math.min(a, b), start), frames.reduce((a, b) => Math.max(a, b), start)];
}

const DEFAULT_FPS = 24;

/** The scene that the root is linked into, or else the first. */
export function sceneOf({ file, root }: EntityGraph): EntityGraph['file']['scenes'][number] | undefined {
  return file.scenes.find(({ children }) => root && children.includes(root.name)) ?? file.scenes[0];
}

export function fpsOf(graph: EntityGraph): number {
  const fps = sceneOf(graph)?.fps ?? 0;
  return fps > 0 && Number.isFinite(fps) ? fps : DEFAULT_FPS;
}
