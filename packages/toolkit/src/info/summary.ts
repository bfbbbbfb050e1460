import type { Document, RenderOptions } from '@fl/core';
import { UsageError } from '../errors';
import { LOOSE_FILES } from '../workspace/roots';
import { soleProject, type Workspace } from '../workspace/workspace';

/** The format of a file or folder, and counts of what it contains. */
export interface Info {
  format: string;
  title: string;
  counts: Record<string, number>;
}

/** Describes one file. */
export function describeDocument(document: Document): Info {
  const { format } = document;
  return { format: format.id, title: format.title, counts: format.counts?.(document) ?? {} };
}

/** Describes a tree: as its game does when it contains one project, and otherwise by its files' formats. */
export function describeWorkspace(workspace: Workspace): Info {
  const { game, view } = soleProject(workspace)?.project ?? {};
  const byFormat: Record<string, number> = {};
  for (const { format } of workspace.documents.values()) byFormat[format.id] = (byFormat[format.id] ?? 0) + 1;
  const files = { files: workspace.documents.size, unrecognised: workspace.unrecognised.length };
  return {
    format: game?.id ?? LOOSE_FILES,
    title: game?.title ?? 'folder',
    counts: { ...files, ...((view && game?.counts?.(view)) ?? byFormat) },
  };
}

/** A format throws a `RangeError` when it is asked for a part that the file does not have. */
function drawPart(draw: () => string | undefined, { variant, race, tech }: RenderOptions): string | undefined {
  try {
    return draw();
  } catch (error) {
    throw error instanceof RangeError && (variant ?? race ?? tech) !== undefined
      ? new UsageError(error.message)
      : error;
  }
}

/**
 * Draws one file or folder of a workspace as SVG, with what its project adds; or, without a path, the
 * workspace's project.
 */
export function render(workspace: Workspace, path?: string, options: RenderOptions = {}): string {
  if (path === undefined) {
    const { game, view } = soleProject(workspace)?.project ?? {};
    const picture = view && drawPart(() => game?.render?.(view, options), options);
    if (picture !== undefined) return picture;
    const drawable = [...workspace.documents].filter(([, { format }]) => format.render).map(([name]) => name);
    if (drawable.length === 1) return render(workspace, drawable[0], options);
    throw new UsageError(
      drawable.length === 0
        ? 'There is nothing that fl can draw in these files.'
        : `Name one file to draw, such as ${drawable[0]}.`,
    );
  }
  const { prefix = '', project } = workspace.projectOf(path) ?? {};
  const inContext = project?.game.renderPath?.(path.slice(prefix.length), project.view, options);
  if (inContext !== undefined) return inContext;
  const document = workspace.documents.get(path);
  if (!document && [...workspace.documents.keys()].some((file) => file.startsWith(`${path}/`)))
    return render(workspace, undefined, options);
  const picture = drawPart(() => document?.format.render?.(document, { ...options, project: project?.view }), options);
  if (picture === undefined)
    throw new UsageError(
      `${path} is ${document ? `in the format ${document.format.id}, which has` : 'not recognised, so it has'} no picture.`,
    );
  return picture;
}
