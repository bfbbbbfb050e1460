import type { EntityGraph } from './entity-graph';
import { checkClips } from './rules/animation';
import { checkCollections } from './rules/collections';
import { checkColliders } from './rules/colliders';
import { checkDestruction } from './rules/destruction';
import type { Report } from './rules/fields';
import { checkIdentity } from './rules/identity';
import { checkMaterials } from './rules/materials';
import { checkObjects } from './rules/objects';
import { checkPayloads } from './rules/payloads';
import { checkRig } from './rules/rig';
import { checkRoot } from './rules/root';
import { checkHardpoints, checkPorts } from './rules/sockets';
import { checkVariants } from './rules/variants';

const RULES = [
  checkRoot,
  checkIdentity,
  checkCollections,
  checkObjects,
  checkVariants,
  checkColliders,
  checkDestruction,
  checkHardpoints,
  checkPorts,
  checkRig,
  checkClips,
  checkMaterials,
  checkPayloads,
];

export function checkEntity(graph: EntityGraph, report: Report): void {
  for (const rule of RULES) rule(graph, report);
}
