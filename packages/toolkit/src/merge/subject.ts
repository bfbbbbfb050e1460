import type { Conflict } from './conflicts';

const SUBJECTS: Record<Conflict['kind'], (path: string) => string> = {
  value: (path) => path || 'the whole value',
  order: (path) => `the order of ${path || 'the list'}`,
  comment: (path) => (path ? `the comment on ${path}` : "the file's own comment"),
  lines: (path) => path,
  file: () => 'the whole file',
  name: () => 'its name',
};

/** What a conflict is about, in words. */
export function subjectOf({ kind, path, label = path }: Conflict): string {
  return SUBJECTS[kind](label);
}
