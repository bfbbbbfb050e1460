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

interface WrongSize {
  raster: Document<PngImage>;
  size: Grid;
}

const formatSize = ({ cols, rows }: Grid): string => `${cols} × ${rows}`;
const gridPath = ({ index }: Front): Path => ['dynamic', 'theaters', index, 'frontline_grid'];

/**
 * The rasters whose size differs from the grid. The grid is blamed if several rasters agree, or if they are a base's.
 */
function wrongSizesOf({ rasters, grid }: Front, view: ProjectView): { wrongSizes: WrongSize[]; isGridWrong: boolean } {
  const sized = rasters.flatMap((path) => {
    const raster = frontlineAt(view, path);
    const header = raster && headerOf(raster);
    return raster && header ? [{ raster, size: { cols: header.width, rows: header.height } }] : [];
  });
  const wrongSizes = sized.filter(({ size }) => grid && formatSize(size) !== formatSize(grid));
  const allAgree = sized.length > 1 && new Set(sized.map(({ size }) => formatSize(size))).size === 1;
  return { wrongSizes, isGridWrong: allAgree || wrongSizes.some(({ raster }) => view.layerOf(raster.path) !== 0) };
}

function checkScale(front: Front, report: Reporter<Code, Campaign>): void {
  const { grid, bounds } = front;
  if (!grid || !bounds) return;
  const { eastWest, northSouth } = pixelSize(grid, bounds);
  const isCoarse = Math.round(Math.max(eastWest, northSouth)) > KM_A_PIXEL.most;
  if (!isCoarse && Math.round(Math.min(eastWest, northSouth)) >= KM_A_PIXEL.least) return;
  const rescale = (count: number, km: number) => Math.max(1, Math.round((count * km) / KM_A_PIXEL.best));
  const better = { cols: rescale(grid.cols, eastWest), rows: rescale(grid.rows, northSouth) };
  const outcome = isCoarse ? 'the front looks like a staircase' : 'the raster has more detail than the campaign needs';
  const message = `A pixel of ${show(front.id)} is ${eastWest.toFixed(1)} × ${northSouth.toFixed(1)} km, so ${outcome}.`;
  report.warning('frontline/pixel-scale', gridPath(front), message, {
    hint: `Use a grid of ${formatSize(better)}, which gives about ${KM_A_PIXEL.best} km per pixel. The recommended size is ${KM_A_PIXEL.least} to ${KM_A_PIXEL.most} km.`,
  });
}

function checkGrid(front: Front, view: ProjectView, report: Reporter<Code, Campaign>): void {
  const { wrongSizes, isGridWrong } = wrongSizesOf(front, view);
  const [first] = wrongSizes;
  if (!front.grid || !first || !isGridWrong) {
    checkScale(front, report);
    return;
  }
  const fix: Details<Campaign>['fix'] = {
    title: `Change the grid to ${formatSize(first.size)}`,
    safe: false,
    recipe: (draft) => void Object.assign(draft.dynamic?.theaters?.[front.index]?.frontline_grid ?? {}, first.size),
  };
  const message = `The grid is ${formatSize(front.grid)}, but ${first.raster.path} is ${formatSize(first.size)}. ${REJECTED}`;
  report.error('frontline/wrong-size', gridPath(front), message, {
    hint: 'Set the grid to the size of the rasters, or resize the rasters.',
    related: wrongSizes.map(({ raster, size }) => ({
      ...locate(raster, ['width']),
      message: `This raster is ${formatSize(size)}.`,
    })),
    fix,
  });
}

function checkRaster(path: string, fronts: readonly Front[], view: ProjectView): Diagnostic[] {
  return fronts.flatMap((front) => {
    const { wrongSizes, isGridWrong } = wrongSizesOf(front, view);
    const wrongSize = wrongSizes.find(({ raster }) => raster.path === path);
    const { grid, campaign } = front;
    if (!grid || !wrongSize || (isGridWrong && view.layerOf(campaign.path) === 0)) return [];
    const message = `The raster is ${formatSize(wrongSize.size)}, but the grid of ${show(front.id)} is ${formatSize(grid)}. ${REJECTED}`;
    return diagnose<PngImage, Code>(wrongSize.raster, (report) =>
      report.error('frontline/wrong-size', [wrongSize.size.cols === grid.cols ? 'height' : 'width'], message, {
        hint: 'Resize it with nearest-neighbour sampling. Blending would change the grey values, and so their meaning.',
        related: [{ ...locate(campaign, gridPath(front)), message: 'The grid is set here.' }],
      }),
    );
  });
}

/** The frontline diagnostics of a raster outside frontlines/, without those that it already has as a plain PNG. */
function diagnosticsAsFrontline(path: string, view: ProjectView): Diagnostic[] {
  const known = view.document(path)?.diagnostics.map(({ code }) => code);
  return frontlineAt(view, path)?.diagnostics.filter(({ code }) => !known?.includes(code)) ?? [];
}

/** Compares each campaign's grids with its theaters, and its rasters with its grids. */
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
            : [...diagnosticsAsFrontline(raster, view), ...checkRaster(raster, [front], view)],
        ),
      ]);
  }
  if (format.id !== 'frontline-png' && format.id !== 'png') return [];
  const fronts = view.memo(frontsOf).filter(({ rasters }) => rasters.includes(path));
  return fronts.length === 0 ? [] : [...diagnosticsAsFrontline(path, view), ...checkRaster(path, fronts, view)];
};
