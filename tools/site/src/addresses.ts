// The site mirrors the repository, so `docs/undo.md` becomes `docs/undo.html`. All paths here have forward slashes.
import { posix } from 'node:path';

/** The file that shows a Markdown page, a source file or a folder. A folder's path ends in a slash. */
export function htmlPathOf(path: string): string {
  if (path.endsWith('/')) return `${path}index.html`;
  return `${path.replace(/(^|\/)README\.md$/, '$1index').replace(/\.md$/, '')}.html`;
}

/** Every link is relative, so that the site works below any prefix. */
export function relativeUrl(fromFile: string, toFile: string): string {
  const path = posix.relative(posix.dirname(`/${fromFile}`), `/${toFile}`);
  return path.split('/').map(encodeURIComponent).join('/');
}

/** What a link in a page leads to, from the top of the repository. `undefined` for another host or the same page. */
export function parseLink(page: string, href: string): { path: string; fragment: string } | undefined {
  if (/^([a-z][a-z\d+.-]*:|\/\/|#|$)/i.test(href)) return undefined;
  const [, file = '', fragment = ''] = /^([^#]*)(.*)$/.exec(href) ?? [];
  const path = posix.join(posix.dirname(page.endsWith('/') ? `${page}index` : page), decodeURIComponent(file));
  return { path: path.replace(/\/$/, ''), fragment };
}
