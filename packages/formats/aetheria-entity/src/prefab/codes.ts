import type { Example, Explanation } from '@fl/core/format';
import { sha256 } from '@fl/core/hash';
import { artifactKey, contentHash, type PrefabNode, type PrefabPackage } from '../lower/envelope';

const MATERIAL = '{ "fl": 1, "id": "paint" }\n';
const HASH = sha256(new TextEncoder().encode(MATERIAL));
const ARTIFACT = `artifacts/${HASH}.json`;
const PACKAGE = 'default.prefab.json';

function node(NodeId: string, more: Partial<PrefabNode>): PrefabNode {
  const Transform = { Position: [0, -1.5, 0], Rotation: [0, 0, 0, 1], Scale: [1, 1, 1] };
  const parts = { MeshAssetId: '', MaterialAssetIds: [], Components: [], Tags: [], Metadata: {} };
  return { NodeId, Name: NodeId, ParentNodeId: '', Kind: 'empty', Transform, ...parts, ...more };
}

/** A small package with its hash up to date. */
function packageText({ parent = 'hull', sequence = '0' } = {}): string {
  const port = { Type: 'gamecult.prefab.port.v1', Properties: { kind: 'missile', group_id: 'tubes', sequence } };
  const prefab: PrefabPackage = {
    fl: 1,
    PrefabId: 'demo/dart',
    Version: '1',
    SourceTool: 'fl',
    SourceScene: 'Scene',
    SourceCollection: 'Dart',
    ContentHash: '',
    CreatedAtUtc: '1970-01-01T00:00:00Z',
    Assets: [
      {
        AssetId: 'paint',
        Role: 'material',
        CdnManifestRecordKey: artifactKey('paint', '1', HASH),
        ContentHash: HASH,
        MimeType: 'application/json',
        Metadata: { path: ARTIFACT },
      },
    ],
    Nodes: [node('hull', {}), node('tube', { ParentNodeId: parent, Kind: 'socket', Components: [port] })],
    Tags: [],
    Metadata: { asset_id: 'demo/dart' },
  };
  return `${JSON.stringify({ ...prefab, ContentHash: contentHash(prefab) }, undefined, 2)}\n`;
}

const GOOD = { [PACKAGE]: packageText(), [ARTIFACT]: MATERIAL };

function example(changes: Record<string, string>, bad: string): Example {
  return {
    bad: { ...GOOD, ...changes },
    good: GOOD,
    captions: { bad, good: 'The folder as fl aetheria lower wrote it.' },
  };
}

/** The diagnostics of prefab packages. */
export const prefabCodes = {
  'aetheria/prefab-artifact': {
    severity: 'error',
    meaning:
      'A file that a package needs is missing, or does not match its hash. If there is no `artifacts` folder next to the package, fl gives one warning.',
    example: example({ [ARTIFACT]: '{}' }, "A material's file was edited."),
  },
  'aetheria/prefab-component': {
    severity: 'error',
    meaning: 'A property of a component must contain one or more numbers, but contains something else.',
    example: example({ [PACKAGE]: packageText({ sequence: 'first' }) }, 'A port has the sequence "first".'),
  },
  'aetheria/prefab-damaged': {
    severity: 'error',
    meaning: 'A prefab package is not valid JSON.',
    example: example({ [PACKAGE]: packageText().slice(0, 40) }, 'The package is incomplete.'),
  },
  'aetheria/prefab-graph': {
    severity: 'error',
    meaning:
      'A package refers to a node, mesh or material that it does not contain, uses an id twice, or has a node that is its own ancestor.',
    example: example(
      { [PACKAGE]: packageText({ parent: 'hul' }) },
      'A node has the parent "hul", and there is only "hull".',
    ),
  },
  'aetheria/prefab-hash': {
    severity: 'error',
    meaning: "A package's `ContentHash` is not the hash of its fields. CultMesh stores a package under that hash.",
    example: example({ [PACKAGE]: packageText().replace('-1.5', '-2') }, 'A position was edited in the package.'),
  },
  'aetheria/prefab-version': {
    severity: 'error',
    meaning: 'A package was written by a newer version of fl, in a form that this version cannot read.',
    example: example({ [PACKAGE]: packageText().replace('"fl": 1', '"fl": 2') }, 'The package has "fl": 2.'),
  },
} satisfies Record<string, Explanation>;
