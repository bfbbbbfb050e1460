import type { Path } from '@fl/core';
import { nearest, type Reporter, type Subject, show } from '@fl/core/format';
import type { Field } from '@fl/core/schema';
import type { Code } from '../codes';
import { COMPONENTS, componentType } from '../lower/components';
import { contentHash, type PrefabAsset, type PrefabNode, type PrefabPackage } from '../lower/envelope';
import { spelling } from '../lower/package-schema';
import { isComplete } from './schema';

type Report = Reporter<Code, PrefabPackage>;

export const LOWER_AGAIN = 'Change the .blend instead of the package, and run fl aetheria lower again.';

const FIELDS = new Map(
  Object.entries<Field>(COMPONENTS).map(([name, { fields = {} }]) => [componentType(name), fields]),
);

/** The first item of each id. It reports the others. */
function indexById<K extends string, T extends Record<K, string>>(
  items: readonly T[],
  [list, key]: [string, K],
  report: Report,
): Map<string, T> {
  const byId = new Map<string, T>();
  for (const [index, item] of items.entries()) {
    const id = item[key];
    if (!byId.has(id)) byId.set(id, item);
    else
      report.error(
        'aetheria/prefab-graph',
        [list, index, key],
        `Two of the ${list} have the id ${show(id)}, so references to it are ambiguous.`,
        {
          hint: LOWER_AGAIN,
        },
      );
  }
  return byId;
}

function checkCycles({ Nodes }: PrefabPackage, nodes: ReadonlyMap<string, PrefabNode>, report: Report): void {
  /** For each node that was passed, the node whose ancestors were being followed. */
  const reachedFrom = new Map<PrefabNode, PrefabNode>();
  for (const start of Nodes) {
    let node: PrefabNode | undefined = start;
    if (reachedFrom.has(start)) continue;
    for (; node && !reachedFrom.has(node); node = nodes.get(node.ParentNodeId)) reachedFrom.set(node, start);
    if (!node || reachedFrom.get(node) !== start) continue;
    const message = `The node ${show(node.NodeId)} is its own ancestor, so it has no position.`;
    report.error('aetheria/prefab-graph', ['Nodes', Nodes.indexOf(node), 'ParentNodeId'], message, {
      hint: LOWER_AGAIN,
    });
  }
}

function checkGraph(prefab: PrefabPackage, report: Report): void {
  const assets = indexById(prefab.Assets, ['Assets', 'AssetId'], report);
  const nodes = indexById(prefab.Nodes, ['Nodes', 'NodeId'], report);
  const idsOf = (role: PrefabAsset['Role']) =>
    new Set([...assets].flatMap(([id, { Role }]) => (Role === role ? id : [])));
  const ids = { node: new Set(nodes.keys()), mesh: idsOf('mesh'), material: idsOf('material') };
  const reported = new Set<string>();
  const need = (kind: keyof typeof ids, id: string, path: Path): void => {
    if (id === '' || ids[kind].has(id) || reported.has(`${kind} ${id}`)) return;
    reported.add(`${kind} ${id}`);
    // A search for each of thousands would take long.
    const suggestion = reported.size <= 10 ? nearest(id, ids[kind]) : undefined;
    report.error(
      'aetheria/prefab-graph',
      path,
      `The package refers to the ${kind} ${show(id)}, but does not contain it.`,
      {
        suggestion,
        hint: LOWER_AGAIN,
      },
    );
  };
  for (const [index, node] of prefab.Nodes.entries()) {
    need('node', node.ParentNodeId, ['Nodes', index, 'ParentNodeId']);
    need('node', node.Metadata.skin ?? '', ['Nodes', index, 'Metadata', 'skin']);
    need('mesh', node.MeshAssetId, ['Nodes', index, 'MeshAssetId']);
    for (const [slot, id] of node.MaterialAssetIds.entries())
      need('material', id, ['Nodes', index, 'MaterialAssetIds', slot]);
  }
  checkCycles(prefab, nodes, report);
}

function checkNumbers({ Components }: PrefabNode, path: Path, report: Report): void {
  for (const [index, { Type, Properties }] of Components.entries()) {
    for (const [key, field] of Object.entries(FIELDS.get(Type) ?? {})) {
      const { pattern } = spelling(field);
      const value = Properties[key];
      if (!value || typeof pattern !== 'string' || new RegExp(pattern).test(value)) continue;
      const wanted = field.type === 'list' ? `${field.minLength} numbers with commas between them` : 'a number';
      const message = `${key} is ${show(value)}, but must be ${field.type === 'integer' ? 'a whole number' : wanted}.`;
      report.error('aetheria/prefab-component', [...path, 'Components', index, 'Properties', key], message, {
        hint: LOWER_AGAIN,
      });
    }
  }
}

function checkHash(prefab: PrefabPackage, report: Report): void {
  const hash = contentHash(prefab);
  if (hash === prefab.ContentHash) return;
  const recipe = (draft: PrefabPackage): void => {
    draft.ContentHash = hash;
  };
  report.error(
    'aetheria/prefab-hash',
    ['ContentHash'],
    'The hash does not match the package, so the package was edited or damaged after it was written.',
    {
      hint: LOWER_AGAIN,
      // Never safe: it would also hide damage.
      fix: { title: 'Set ContentHash to match the package', safe: false, recipe },
    },
  );
}

export function checkPrefab({ value, reading }: Subject<PrefabPackage>, report: Report): void {
  if (Number(value.fl) > 1) {
    const message = `The package has format version ${value.fl}, but this version of fl reads only version 1.`;
    report.error('aetheria/prefab-version', ['fl'], message, { hint: 'Update fl.' });
    return;
  }
  // The schema has reported what is missing, and the rules would only add misleading errors.
  const prefab = reading?.value;
  if (!isComplete(prefab)) return;
  checkGraph(prefab, report);
  for (const [index, node] of prefab.Nodes.entries()) checkNumbers(node, ['Nodes', index], report);
  checkHash(prefab, report);
}
