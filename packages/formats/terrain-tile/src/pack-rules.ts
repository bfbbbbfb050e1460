import type { Diagnostic, Document, ProjectView, Related } from '@fl/core';
import { diagnose, fileDiagnostic, locate, type Reporter } from '@fl/core/format';
import { pixelName } from '@fl/png/format';
import type { Code } from './codes';
import { EDGES, type Edge, neighbourOf, sampleOnEdge, TILE_SIZE } from './cube';
import { intendedTile, parseTilePath, type TileFile, tilePath } from './paths';
import { edgeOf } from './rims';

interface Seam {
  edge: Edge;
  neighbour: Document;
  /** How many samples differ, and the largest difference with the pixel that has it on each side. */
  count: number;
  metres: number;
  here: string;
  there: string;
}

function pixelOn(edge: Edge, nth: number): string {
  const { col, row } = sampleOnEdge(edge, nth);
  return pixelName({ width: TILE_SIZE }, row * TILE_SIZE + col);
}

function seamAlong(document: Document, file: TileFile, edge: Edge, view: ProjectView): Seam | undefined {
  const other = neighbourOf(file, edge);
  const neighbour = view.document(tilePath({ ...other.tile, terrain: file.terrain }));
  const [ours, theirs] = [edgeOf(document, edge), neighbour && edgeOf(neighbour, other.edge)];
  if (!neighbour || !ours || !theirs) return undefined;
  let [count, metres, worst] = [0, 0, 0];
  for (let nth = 0; nth < TILE_SIZE; nth++) {
    const gap = Math.abs((ours[nth] ?? 0) - (theirs[nth] ?? 0));
    if (gap > 0) count++;
    if (gap > metres) [metres, worst] = [gap, nth];
  }
  if (count === 0) return undefined;
  return { edge, neighbour, count, metres, here: pixelOn(edge, worst), there: pixelOn(other.edge, worst) };
}

function reportSeams(seams: readonly Seam[], report: Reporter<Code>): void {
  const [worst] = seams.toSorted((a, b) => b.metres - a.metres);
  if (!worst) return;
  const edges = `${new Intl.ListFormat('en').format(seams.map(({ edge }) => edge))} ${seams.length > 1 ? 'edges differ from their neighbours' : 'edge differs from its neighbour'}`;
  const related = seams.map(
    ({ edge, neighbour, count, there }): Related => ({
      ...locate(neighbour, { path: ['samples'], location: there }),
      message: `Across the ${edge} edge, ${count} of ${TILE_SIZE} samples ${count > 1 ? 'differ' : 'differs'}.`,
    }),
  );
  report.warning(
    'terrain/edge-mismatch',
    { path: ['samples'], location: worst.here },
    `The ${edges} by up to ${worst.metres} m, so the ground has a crack.`,
    {
      hint: 'Neighbours hold the same samples along their common edge. Build them from the same data, or edit both.',
      related,
    },
  );
}

/** The checks of a tile of any layer against the others in its pack: for a `Game`'s `checkFile`. */
export function checkTileInPack(document: Document, view: ProjectView): Diagnostic[] {
  const file = parseTilePath(document.path);
  if (!file) return [];
  return diagnose<unknown, Code>(document, (report) => {
    if (file.layer === 'height') {
      reportSeams(
        EDGES.flatMap((edge) => seamAlong(document, file, edge, view) ?? []),
        report,
      );
      return;
    }
    const heights = tilePath({ ...file, layer: 'height' });
    if (view.find(heights)) return;
    report.warning(
      'terrain/orphan-layer',
      [],
      `This ${file.layer} layer has no height tile, the one layer that a tile needs.`,
      {
        hint: `Add ${heights}, or check against the pack that has it with --base.`,
      },
    );
  });
}

/** The neighbours that `checkTileInPack` needs and that were not read: for a `Game`'s `alsoRead`. */
export function unreadNeighbours(view: ProjectView): string[] {
  const own = view.paths().filter((path) => path.startsWith('terrain/') && view.layerOf(path) === 0);
  const read = own.filter((path) => view.bytes(path));
  if (read.length === own.length) return [];
  // A base's tiles are left out: they come from other data, and a seam against them is nothing that the author can mend.
  return read.flatMap((path) => {
    const file = parseTilePath(path);
    if (file?.layer !== 'height') return [];
    const neighbours = EDGES.map((edge) => tilePath({ ...neighbourOf(file, edge).tile, terrain: file.terrain }));
    return neighbours.filter((neighbour) => view.layerOf(neighbour) === 0);
  });
}

const CHUNK = /^(terrain\/[^/]+)\/lod\d+\/chunk_[^/]*\.png$/i;
const MANIFEST = /^(terrain\/[^/]+)\.json$/i;
const TILE_NAME = /^terrain\/(.*\/)?tile_[^/]*\.(png|ktx2)$/i;

const problem = (file: string, code: Code, message: string, hint: string): Diagnostic =>
  fileDiagnostic(file, { code, severity: 'error', message, hint });

/** The files under `terrain/` that look like terrain and that the game passes over: for a `Game`'s `checkProject`. */
export function checkTerrainLayout(view: ProjectView): Diagnostic[] {
  const diagnostics: Diagnostic[] = [];
  const superseded = new Map<string, string[]>();
  for (const path of view.paths()) {
    if (!/^terrain\//i.test(path) || view.layerOf(path) !== 0) continue;
    const folder = (CHUNK.exec(path) ?? MANIFEST.exec(path))?.[1];
    if (folder && !superseded.get(folder)?.push(path)) superseded.set(folder, [path]);
    // The last three steps of a path are the tile's own to check.
    if (!TILE_NAME.test(path) || (intendedTile(path) && /^terrain\/[^/A-Z]+(\/[^/]+){3}$/.test(path))) continue;
    const hint = `Tiles go in terrain/ID/fFACE/lLEVEL/, in lower case, as tile_I_J.png, tile_I_J_lc.png or tile_I_J_sat.ktx2.`;
    diagnostics.push(problem(path, 'terrain/misplaced', 'The game never looks for a tile at this path.', hint));
  }
  for (const [folder, paths] of superseded) {
    const files = paths.length > 1 ? `This and ${paths.length - 1} more in ${folder} belong` : 'This file belongs';
    const message = `${files} to the superseded chunk layout. The game ignores that without a word, and makes up the ground.`;
    const hint =
      'Build tiles from the source elevation with fl terrain build, then delete the chunks and the JSON manifest.';
    diagnostics.push(problem(paths[0] ?? folder, 'terrain/superseded-layout', message, hint));
  }
  return diagnostics;
}
