import { folderTree } from '@fl/core/node';
import { samples } from '../../../../../test-corpus.fixture';
import { loadProject } from './game';

export const sampleTree = folderTree(`${samples}/fighters-legacy`);
export const sample = await loadProject(sampleTree);

export const brief = ({ diagnostics }) => diagnostics.map(({ severity, code, file }) => `${severity} ${code} ${file}`);

/** A project with the first `from` in one file replaced, and the line where that was. */
export function replacing(project, file, from, to) {
  const { text } = project.documents.get(file);
  if (!text.includes(from)) throw new Error(`${file} does not hold ${from}`);
  return {
    project: project.with(file, text.replace(from, to)),
    line: text.slice(0, text.indexOf(from)).split('\n').length,
  };
}
