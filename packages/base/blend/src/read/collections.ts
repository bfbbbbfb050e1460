import type { Struct } from '../container/struct';
import type { Collection, Named, Scene } from '../types';
import type { Context } from './context';

export function readCollection(collection: Struct, context: Context): Omit<Collection, keyof Named> {
  const names = (list: string, type: string, field: string): string[] =>
    collection.list(list, type).flatMap((item) => context.link(item, field) ?? []);
  return {
    children: names('children', 'CollectionChild', 'collection'),
    objects: names('gobject', 'CollectionObject', 'ob'),
  };
}

export function readScene(scene: Struct, context: Context): Omit<Scene, keyof Named> {
  const master = scene.follow('master_collection');
  const render = scene.child('r');
  return {
    unitScale: scene.child('unit').number('scale_length'),
    fps: render.number('frs_sec') / render.number('frs_sec_base'),
    ...(master ? readCollection(master, context) : { children: [], objects: [] }),
  };
}
