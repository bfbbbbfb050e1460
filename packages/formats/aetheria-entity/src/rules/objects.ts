import { show } from '@fl/core/format';
import type { ValueOf } from '../contract';
import type { EntityGraph, ObjectPart } from '../entity-graph';
import { listed, type Report, requireFields } from './fields';

/** For each role, the collection that it belongs in and the type of object that it needs. */
const EXPECTED: Partial<Record<ValueOf<'object', 'role'>, { home?: ValueOf<'collection', 'role'>; type?: string }>> = {
  'entity-root': { type: 'EMPTY' },
  visual: { home: 'visual', type: 'MESH' },
  collision: { home: 'collision', type: 'MESH' },
  'destruction-piece': { type: 'MESH' },
  socket: { home: 'sockets' },
  port: { home: 'sockets' },
  armature: { home: 'rig', type: 'ARMATURE' },
};

/** `a mesh`, `an Empty`. */
export function describeObjectType(type: string): string {
  const word = type === 'EMPTY' ? 'Empty' : type.toLowerCase().replace('_', ' ');
  return `${/^[aeiou]/i.test(word) ? 'an' : 'a'} ${word}`;
}

function checkObject(graph: EntityGraph, object: ObjectPart, report: Report): void {
  requireFields(report, 'aetheria/object-role', object, ['role']);
  const role = object.get('role');
  const expected = role && EXPECTED[role];
  if (expected?.type && object.data.type !== expected.type) {
    const is = describeObjectType(object.data.type);
    const needs = describeObjectType(expected.type);
    const message = `${object.title} is ${is}, but its aetheria.role ${show(role)} needs ${needs}.`;
    report.error('aetheria/object-role', object.at('role'), message, {
      hint: `Replace the object with ${needs}, or change its role.`,
    });
  }

  const homes = graph.roleCollectionsOf(object);
  const [home] = homes;
  const homeRole = home?.get('role');
  if (homes.length > 1) {
    const names = listed(homes.map(({ name }) => show(name)));
    report.error(
      'aetheria/one-primary-collection',
      object.path,
      `${object.title} is linked into ${homes.length} role collections: ${names}. Importers cannot tell which role applies.`,
      {
        hint: 'Unlink it from all but one of them. It can stay in variant collections.',
      },
    );
  } else if (home && homeRole && expected?.home && homeRole !== expected.home && homeRole !== 'destruction-set') {
    const message = `${object.title} has the aetheria.role ${show(role)}, but it is in ${home.label}, whose role is ${show(homeRole)}.`;
    report.warning('aetheria/collection-nesting', object.at('role'), message, {
      hint: `Move it into a collection with the role ${show(expected.home)}.`,
    });
  }
}

export function checkObjects(graph: EntityGraph, report: Report): void {
  for (const object of graph.objects) checkObject(graph, object, report);
  for (const object of graph.links.keys()) {
    const home = graph.roleCollectionsOf(object).find((collection) => graph.isExportedCollection(collection));
    if (!home || object.get('role') !== 'preview') continue;
    const message = `${object.title} is in ${home.label}, but its aetheria.role is "preview", so it is never exported.`;
    report.warning('aetheria/preview-misplaced', object.at('role'), message, {
      hint: 'Move it into the preview collection, or change its role.',
    });
  }
}
