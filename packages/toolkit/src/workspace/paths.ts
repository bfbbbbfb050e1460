/** Whether a path with forward slashes starts at the top of a drive. */
export function isAbsolute(path: string): boolean {
  return /^(\/|[a-z]:\/)/i.test(path);
}

/** A path from the top of a drive, without `.` and `..`: `path` itself if it is absolute, and else below `folder`. */
export function absolute(folder: string, path: string): string {
  const joined = isAbsolute(path) ? path : `${folder}/${path}`;
  const [top = ''] = /^([a-z]:(?=\/)|\/(?=\/[^/]))/i.exec(folder === '/' ? path : joined) ?? [];
  const steps: string[] = [];
  for (const step of joined.slice(top.length).split('/')) {
    if (step === '..' && (steps.at(-1) ?? '..') !== '..') steps.pop();
    else if (step !== '.' && step !== '') steps.push(step);
  }
  return `${top}/${steps.join('/')}`;
}

/** What is left of a path below a folder: empty for the folder itself, and `undefined` for a path outside it. */
export function below(folder: string, path: string): string | undefined {
  const prefix = folder.endsWith('/') ? folder : `${folder}/`;
  if (path === folder) return '';
  return path.startsWith(prefix) ? path.slice(prefix.length) : undefined;
}

/** The way from a folder to a path, both as `absolute` gives them. */
export function relative(folder: string, path: string): string {
  const from = folder.replace(/\/$/, '').split('/');
  const to = path.split('/');
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) shared++;
  return shared === 0 ? path : [...from.slice(shared).fill('..'), ...to.slice(shared)].join('/');
}

/** An absolute path, and each folder above it. */
export function ancestry(location: string): string[] {
  const steps = location.split('/');
  return steps.map((_, index) => steps.slice(0, steps.length - index).join('/')).concat(`${steps[0]}/`);
}

/** A path after a folder's prefix, as a user would write it. The path may climb out of the folder. */
export function joined(prefix: string, path: string): string {
  if (isAbsolute(path)) return path;
  let folder = prefix;
  let rest = path;
  while (rest.startsWith('../') && /[^/.:][^/:]*\/$/.test(folder)) {
    folder = folder.replace(/[^/]+\/$/, '');
    rest = rest.slice('../'.length);
  }
  return (folder + rest).replace(/\/\.?$/, '');
}

export const CONFIG_NAME = 'fl.toml';
