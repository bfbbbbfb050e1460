import { EditError, type Path } from '@fl/core';
import {
  type Change,
  Confidence,
  defineFormat,
  type FormatWith,
  foldCase,
  type Place,
  parseTree,
  type Reading,
  Splicer,
  type Subject,
  type SymbolPlan,
  type Syntax,
  show,
  type Tree,
} from '@fl/core/format';
import { listChange } from '../rows/line-list';
import { LOADED_TECHS, reference } from '../symbols';
import { codec, LINE_ENDING } from '../tokens';
import { isTechFrame, splitBranch } from './frames';
import { grammar } from './model.generated';

/** The part of a model that is read. */
export type TreeModelFile = {
  /** The name of each frame, in file order. */
  frames: string[];
};

const FRAME_NAME = /^[a-z_][\w.-]*$/i;

function locate(tree: Tree, names: readonly number[], [key = 'frames', index, ...deeper]: Path): Place | undefined {
  if (key !== 'frames' || deeper.length > 0) return undefined;
  if (index === undefined) return { kind: 'list', ...tree.span(0) };
  const node = typeof index === 'number' ? names[index] : undefined;
  return node === undefined ? undefined : { kind: 'name', ...tree.span(node) };
}

function write(tree: Tree, names: readonly number[], whole: Change) {
  const splicer = new Splicer(tree.text, LINE_ENDING);
  const change = listChange(whole, 'frames');
  if (!change) return [];
  if (change.after.length !== names.length)
    throw new EditError(change.path, 'a frame can only be renamed. Add or delete it in a modelling program.');
  for (const [index, name] of change.after.entries()) {
    if (name === change.before[index]) continue;
    if (typeof name !== 'string' || !FRAME_NAME.test(name))
      throw new EditError(['frames', index], `${show(name)} is not a valid frame name. Use letters, digits and _.`);
    splicer.replace(tree.span(names[index] as number), name);
  }
  return splicer.edits();
}

const syntax: Syntax<string> = {
  codec,
  read(text, context) {
    const tree = parseTree(grammar, text, context);
    if (!tree) return undefined;
    const names = tree.children(0);
    return {
      value: { frames: names.map((node) => tree.spelling(node)) },
      unread: [],
      locate: (path) => locate(tree, names, path),
      pieces: () => tree.pieces(),
      write: (change) => write(tree, names, change),
    };
  },
};

function symbols({ reading }: Subject<TreeModelFile>): SymbolPlan[] {
  const { frames = [] } = (reading?.value ?? {}) as Partial<TreeModelFile>;
  const known = new Set(frames.filter(isTechFrame).map(foldCase));
  return frames.flatMap((frame, index) => {
    const path = ['frames', index];
    if (isTechFrame(frame)) return reference('tech', frame, path, LOADED_TECHS);
    const [parent, child] = splitBranch(frame, known) ?? [];
    if (parent === undefined || child === undefined) return [];
    const endingAt = (name: string, end: number): SymbolPlan => {
      return { role: 'reference', kind: 'tech', name, path, scope: LOADED_TECHS, within: [end - name.length, end] };
    };
    return [endingAt(parent, frame.length - child.length - 1), endingAt(child, frame.length)];
  });
}

/** A model of the research screen, such as `TechTree/Techtree_BAL.x`, where it is text. Its frames can be renamed. */
export const treeModel: FormatWith<'symbols' | 'counts', TreeModelFile> = defineFormat<
  TreeModelFile,
  unknown,
  string,
  Reading
>({
  id: 'sots-tree-model',
  title: 'Sword of the Stars tech tree model',
  extensions: ['.x'],
  syntax,
  detect({ name, folder, text }) {
    const isInPlace = folder === 'techtree' || name.startsWith('techtree');
    return isInPlace && /^xof \d{4}txt/.test(text) ? Confidence.certain : Confidence.none;
  },
  symbols,
  counts: ({ value }) => ({ frames: value.frames?.length ?? 0 }),
});
