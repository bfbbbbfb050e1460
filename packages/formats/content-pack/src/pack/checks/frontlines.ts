import type { Campaign } from '@fl/campaign';
import type { Diagnostic, Document, Path, ProjectView } from '@fl/core';
import { type Details, diagnose, locate, type Reporter, show } from '@fl/core/format';
import { type Grid, pixelSize } from '@fl/frontline-png';
import { headerOf, type PngImage } from '@fl/png';
import type { Code } from '../../codes';
import { type Front, frontlineAt, frontsOf } from '../frontline-uses';
import type { FileCheck } from './check';

const KM_A_PIXEL = { least: 5, best: 10, most: 15 };
const REJECTED = 'The game rejects the campaign.';

interface Misfit {
  raster: Document<PngImage>;
  size: Grid;
}

const spell = ({ cols, rows }: Grid): string => `${cols} × ${rows}`;
const gridPath = ({ index }: Front): Path => ['dynamic', 'theaters', index, 'frontline_grid'];

/** The rasters that are not the size of the grid. The grid is at fault when several agree, or when they are a base's. */
function misfitsOf({ rasters, grid }: Front, view: ProjectView): { misfits: Misfit[]; isGridAtFault: boolean } {
  const sized = rasters.flatMap((path) => {
    const raster = frontlineAt(view, path);
    const header = raster && headerOf(raster);
    return raster && header ? [{ raster, size: { cols: header.width, rows: header.height } }] : [];
  });
  const misfits = sized.filter(({ size }) => grid && spell(size) !== spell(grid));
  const allAgree = sized.length > 1 && new Set(sized.map(({ size }) => spell(size))).size === 1;
  return { misfits, isGridAtFault: allAgree || misfits.some(({ raster }) => view.layerOf(raster.path) !== 0) };
}

function checkScale(front: Front, report: Reporter<Code, Campaign>): void {
  const { grid, bounds } = front;
  if (!grid || !bounds) return;
  const { eastWest, northSouth } = pixelSize(grid, bounds);
  const isCoarse = Math.round(Math.max(eastWest, northSouth)) > KM_A_PIXEL.most;
  if (!isCoarse && Math.round(Math.min(eastWest, northSouth)) >= KM_A_PIXEL.least) return;
  const rescale = (count: number, km: number) => Math.max(1, Math.round((count * km) / KM_A_PIXEL.best));
  const better = { cols: rescale(grid.cols, eastWest), rows: rescale(grid.rows, northSouth) };
  const outcome = isCoarse ? 'the front is a staircase' : 'the raster is finer than the war needs';
  const message = `A pixel of ${show(front.id)} is ${eastWest.toFixed(1)} × ${northSouth.toFixed(1)} km, so ${outcome}.`;
  report.warning('frontline/pixel-scale', gridPath(front), message, {
    hint: `${KM_A_PIXEL.least} to ${KM_A_PIXEL.most} km is advised. A grid of ${spell(better)} gives about ${KM_A_PIXEL.best}.`,
  });
}

function checkGrid(front: Front, view: ProjectView, report: Reporter<Code, Campaign>): void {
  const { misfits, isGridAtFault } = misfitsOf(front, view);
  const [first] = misfits;
  if (!front.grid || !first || !isGridAtFault) {
    checkScale(front, report);
    return;
  }
  const fix: Details<Campaign>['fix'] = {
    title: `Change the grid to ${spell(first.size)}`,
    safe: false,
    recipe: (draft) => void Object.assign(draft.dynamic?.theaters?.[front.index]?.frontline_grid ?? {}, first.size),
  };
  const message = `The grid is ${spell(front.grid)}, but ${first.raster.path} is ${spell(first.size)}. ${REJECTED}`;
  report.error('frontline/wrong-size', gridPath(front), message, {
    hint: "Give the rasters' size here, or resize them.",
    related: misfits.map(({ raster, size }) => ({ ...locate(raster, ['width']), message: `It is ${spell(size)}.` })),
    fix,
  });
}

function checkRaster(path: string, fronts: readonly Front[], view: ProjectView): Diagnostic[] {
  return fronts.flatMap((front) => {
    const { misfits, isGridAtFault } = misfitsOf(front, view);
    const misfit = misfits.find(({ raster }) => raster.path === path);
    const { grid, campaign } = front;
    if (!grid || !misfit || (isGridAtFault && view.layerOf(campaign.path) === 0)) return [];
    const message = `The raster is ${spell(misfit.size)}, but the grid of ${show(front.id)} is ${spell(grid)}. ${REJECTED}`;
    return diagnose<PngImage, Code>(misfit.raster, (report) =>
      report.error('frontline/wrong-size', [misfit.size.cols === grid.cols ? 'height' : 'width'], message, {
        hint: 'Resize it by nearest neighbour: a blended grey means something else.',
        related: [{ ...locate(campaign, gridPath(front)), message: 'The grid is given here.' }],
      }),
    );
  });
}

/** What a raster outside frontlines/ would have said about itself there, less what it says as it is. */
function strayDiagnostics(path: string, view: ProjectView): Diagnostic[] {
  const known = view.document(path)?.diagnostics.map(({ code }) => code);
  return frontlineAt(view, path)?.diagnostics.filter(({ code }) => !known?.includes(code)) ?? [];
}

/** Holds each campaign's grids against its theaters, and its rasters against its grids. */
export const checkFrontlines: FileCheck = (document, view) => {
  const { path, format } = document;
  if (format.id === 'campaign') {
    return view
      .memo(frontsOf)
      .filter(({ campaign }) => campaign.path === path)
      .flatMap((front) => [
        ...diagnose<Campaign, Code>(front.campaign, (report) => checkGrid(front, view, report)),
        // A file that is not even named like a PNG has no document, and so no check of its own.
        ...front.rasters.flatMap((raster) =>
          view.document(raster) || view.layerOf(raster) !== 0
            ? []
            : [...strayDiagnostics(raster, view), ...checkRaster(raster, [front], view)],
        ),
      ]);
  }
  if (format.id !== 'frontline-png' && format.id !== 'png') return [];
  const fronts = view.memo(frontsOf).filter(({ rasters }) => rasters.includes(path));
  return fronts.length === 0 ? [] : [...strayDiagnostics(path, view), ...checkRaster(path, fronts, view)];
};
