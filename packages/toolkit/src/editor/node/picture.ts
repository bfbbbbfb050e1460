import { type Path, type RenderOptions, type Span, valueAt } from '@fl/core';
import { UsageError } from '../../errors';
import { render } from '../../info/summary';
import type { PluginOptions } from '../../plugins/plugins';
import { mount } from '../../workspace/node/mount';
import { openTrees } from '../../workspace/node/open';
import { openSource } from '../../workspace/node/source';
import type { Workspace } from '../../workspace/workspace';
import { spanOfPath } from '../picture-source';
import { mountEntry } from './entries';
import { fileAccessFor, type OpenTexts } from './open-file';
import type { ShownFile } from './shown-file';

/** The picture of a file, or of its project if it has none of its own. */
export interface Picture {
  /** As SVG. Throws a `UsageError` if there is nothing to draw. */
  draw(options?: Omit<RenderOptions, 'project'>): string;
  /** What an element's `data-path` and `data-file` lead to: a place in a text file, or the value in a binary one. */
  sourceOf(path: Path, file?: string): { file: ShownFile; span: Span } | { value: unknown } | undefined;
}

/** The picture of a file of a workspace. */
export function pictureIn(workspace: Workspace, inner: string, open: OpenTexts): Picture {
  return {
    draw(options = {}) {
      if (workspace.documents.get(inner)?.format.render) return render(workspace, inner, options);
      const project = workspace.projectOf(inner)?.project;
      const svg = project?.game.render?.(project.view, options);
      if (svg === undefined) throw new UsageError('Neither this file nor its project has anything to draw.');
      return svg;
    },
    sourceOf(path, name = inner) {
      const file = fileAccessFor(workspace, open).fileAt(name);
      if (file) return { file, span: spanOfPath(file.document, path) };
      const value = valueAt(workspace.documents.get(name)?.value, path);
      return value === undefined ? undefined : { value };
    },
  };
}

/** The picture of a file as it is saved. */
export async function pictureOnDisk(path: string, options: PluginOptions): Promise<Picture> {
  const source = await openSource(path, options);
  const mounted = (await mountEntry(source, options)) ?? (await mount(source, options));
  return pictureIn(await openTrees([{ ...mounted, prefix: '' }], options), mounted.named[0] ?? '', new Map());
}
