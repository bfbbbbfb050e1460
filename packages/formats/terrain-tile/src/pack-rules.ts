import type { Diagnostic, Document, ProjectView, Related } from '@fl/core';
import { diagnose, fileDiagnostic, locate, type Reporter } from '@fl/core/format';
import { addToGroup } from '@fl/core/internal';
import { pixelName } from '@fl/png/format';
import type { Code } from './codes';
import { EDGES, type Edge, neighbourOf, sampleOnEdge, TILE_SIZE } from './cube';
import { edgeOf } from './edges';
import { intendedTile, parseTilePath, type TileFile, tilePath } from './paths';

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
  const ours = edgeOf(document, edge);
  const theirs = neighbour && edgeOf(neighbour, other.edge);
  if (!neighbour || !ours || !theirs) return undefined;
  let count = 0;
  let metres = 0;
  let worst = 0;
  for (let nth = 0; nth < TILE_SIZE; nth++) {
    const gap = Math.abs((ours[nth] ?? 0) - (theirs[nth] ?? 0));
    if (gap > 0) count++;
    if (gap > metres) {
      metres = gap;
      worst = nth;
    }
  }
  if (count === 0) return undefined;
  return { edge, neighbour, count, metres, here: pixelOn(edge, worst), there: pixelOn(other.edge, worst) };
}

function reportSeams(seams: readonly Seam[], report: Reporter<Code>): void {
  const [worst] = seams.toSorted((a, b) => b.metres - a.metres);
  if (!worst) return;
  const edgeNames = new Intl.ListFormat('en').format(seams.map(({ edge }) => edge));
  const difference =
    seams.length > 1 ? 'edges differ from the neighbouring tiles' : 'edge differs from the neighbouring tile';
  const related = seams.map(
    ({ edge, neighbour, count, there }): Related => ({
      ...locate(neighbour, { path: ['samples'], location: there }),
      message: `Across the ${edge} edge, ${count} of ${TILE_SIZE} samples ${count > 1 ? 'differ' : 'differs'}.`,
    }),
  );
  report.warning(
    'terrain/edge-mismatch',
    { path: ['samples'], location: worst.here },
    `The ${edgeNames} ${difference} by up to ${worst.metres} m, so the ground has a crack.`,
    {
      hint: 'Build the tiles from the same data, or edit both sides. Neighbouring tiles must have the same samples along their shared edge.',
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
      `This ${file.layer} layer has no height tile, so the game generates the ground here and the layer will not match it.`,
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
  // A base's tiles are skipped. They come from other data, and the author cannot fix a seam against them.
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

/**
 * Finds the files under `terrain/` that look like terrain but that the game ignores. Used by a `Game`'s `checkProject`.
 */
export function checkTerrainLayout(view: ProjectView): Diagnostic[] {
  const diagnostics: Diagnostic[] = [];
  const superseded = new Map<string, string[]>();
  for (const path of view.paths()) {
    if (!/^terrain\//i.test(path) || view.layerOf(path) !== 0) continue;
    const folder = (CHUNK.exec(path) ?? MANIFEST.exec(path))?.[1];
    if (folder) addToGroup(superseded, folder, path);
    // The last three steps of a path are the tile's own to check.
    if (!TILE_NAME.test(path) || (intendedTile(path) && /^terrain\/[^/A-Z]+(\/[^/]+){3}$/.test(path))) continue;
    const hint =
      'Move it to terrain/ID/fFACE/lLEVEL/ and name it tile_I_J.png, tile_I_J_lc.png or tile_I_J_sat.ktx2, all in lower case.';
    diagnostics.push(problem(path, 'terrain/misplaced', 'The game never looks for a tile at this path.', hint));
  }
  for (const [folder, paths] of superseded) {
    const files = paths.length > 1 ? `This file and ${paths.length - 1} more in ${folder} use` : 'This file uses';
    const message = `${files} the old chunk layout. The game silently ignores that layout, and generates the ground instead.`;
    const hint =
      'Build tiles from the source elevation with fl terrain build, then delete the chunks and the JSON manifest.';
    diagnostics.push(problem(paths[0] ?? folder, 'terrain/superseded-layout', message, hint));
  }
  return diagnostics;
}
