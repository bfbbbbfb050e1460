import { UNCHECKED } from '@fl/fighters-common/internal';
import { REJECTED, type Rule } from './rule';

const HIGHEST_CEILING = 999_999;

/** A convex outline turns the same way at every corner, and once round in all: a star turns twice. */
function isConvex(vertices: readonly (readonly number[])[]): boolean {
  const edges = vertices
    .map(([x = 0, z = 0], index) => {
      const [nextX = 0, nextZ = 0] = vertices[(index + 1) % vertices.length] ?? [];
      return { x: nextX - x, z: nextZ - z };
    })
    .filter(({ x, z }) => x !== 0 || z !== 0);
  const crosses = new Set<number>();
  let turned = 0;
  for (const [index, a] of edges.entries()) {
    const b = edges[(index + 1) % edges.length] ?? a;
    const cross = a.x * b.z - a.z * b.x;
    if (cross !== 0) crosses.add(Math.sign(cross));
    turned += Math.abs(Math.atan2(cross, a.x * b.x + a.z * b.z));
  }
  return crosses.size === 1 && turned < 3 * Math.PI;
}

/** The game's own test, which only checks that no two corners turn in opposite directions. */
function turnsOneWay(vertices: readonly (readonly number[])[]): boolean {
  const turns = vertices.map(([ax = 0, az = 0], index) => {
    const [bx = 0, bz = 0] = vertices[(index + 1) % vertices.length] ?? [];
    const [cx = 0, cz = 0] = vertices[(index + 2) % vertices.length] ?? [];
    return (bx - ax) * (cz - bz) - (bz - az) * (cx - bx);
  });
  return turns.some((turn) => turn > 0) !== turns.some((turn) => turn < 0);
}

export const checkZones: Rule = ({ value: { airspace_zones: zones = [], anchor }, has }, report) => {
  if (anchor && zones.length > 0) {
    report.error(
      'mission/zones-with-anchor',
      ['airspace_zones'],
      `Airspace zones use world coordinates, so they cannot be used together with an anchor. ${REJECTED}`,
      {
        hint: 'Remove the anchor and place the objects with lat and lon, or remove the zones.',
        related: [{ where: ['anchor'], message: 'The anchor is set here.' }],
      },
    );
  }
  for (const [index, zone] of zones.entries()) {
    const at = (key: string) => ['airspace_zones', index, key];
    const floor = zone?.alt_floor ?? (has(at('alt_floor')) ? Number.NaN : 0);
    const ceiling = zone?.alt_ceiling ?? HIGHEST_CEILING;
    if (floor >= ceiling) {
      const message = `The zone's floor (${floor} m) is not below its ceiling (${ceiling} m). ${REJECTED}`;
      report.error('mission/bad-zone', at(zone?.alt_ceiling === undefined ? 'alt_floor' : 'alt_ceiling'), message, {
        hint: 'Raise alt_ceiling or lower alt_floor.',
      });
    }
    const vertices = zone?.type === 'polygon' ? zone.vertices : undefined;
    if (vertices?.every((vertex) => vertex !== undefined) && !isConvex(vertices)) {
      const { severity, outcome } = turnsOneWay(vertices)
        ? UNCHECKED
        : ({ severity: 'error', outcome: REJECTED } as const);
      report[severity]('mission/bad-zone', at('vertices'), `The vertices do not form a convex shape. ${outcome}`, {
        hint: 'List the vertices in order around the edge. If the shape has a dent, split it into several zones.',
      });
    }
  }
};
