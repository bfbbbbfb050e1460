// The site has the README, all of `docs/`, and whatever they link to, since no host has the repository's other files.
import { isUtf8 } from 'node:buffer';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { extname, join, posix } from 'node:path';
import { htmlPathOf, parseLink } from './addresses';
import { type Heading, outlineOf } from './markdown';

export interface Page {
  /** Its path in the repository. */
  source: string;
  /** Its path in the site. */
  output: string;
  title: string;
  markdown: string;
  headings: Heading[];
}

export interface Contents {
  /** The top of the repository. */
  root: string;
  pages: Page[];
  /** The pictures and other binary files, which are copied as they are. */
  copies: string[];
  /** The path in the site of everything that a page links to. */
  outputs: Map<string, string>;
}

const NOT_SOURCE = /^(\.|node_modules$|dist$)|\.generated\./;

/** A folder with more files than this is listed without links, or one link could add hundreds of pages. */
const MOST_LINKED_FILES = 40;

function namesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !NOT_SOURCE.test(name))
    .map((entry) => entry.name + (entry.isDirectory() ? '/' : ''))
    .sort();
}

/** The files at any depth below a folder, by their paths from it. */
function filesBelow(folder: string): string[] {
  return namesIn(folder).flatMap((name) =>
    name.endsWith('/') ? filesBelow(join(folder, name)).map((file) => name + file) : name,
  );
}

function folderMarkdown(root: string, folder: string): string {
  const files = filesBelow(join(root, folder));
  const items =
    files.length > MOST_LINKED_FILES
      ? namesIn(join(root, folder)).map((name) => `- \`${name}\``)
      : files.map((file) => `- [\`${file}\`](<${file.split('/').map(encodeURIComponent).join('/')}>)`);
  return `# \`${folder}\`\n\nThis folder of the repository contains:\n\n${items.join('\n')}\n`;
}

function sourceMarkdown(path: string, text: string): string {
  const longestRun = Math.max(2, ...(text.match(/`+/g) ?? []).map((run) => run.length));
  const fence = '`'.repeat(longestRun + 1);
  return `# \`${path}\`\n\n${fence}${extname(path).slice(1)}\n${text.trimEnd()}\n${fence}\n`;
}

/** A file or folder as Markdown. `undefined` for a picture or a binary file. */
function markdownOf(root: string, source: string): string | undefined {
  if (source.endsWith('/')) return folderMarkdown(root, source);
  const bytes = readFileSync(join(root, source));
  if (source.endsWith('.md')) return bytes.toString();
  const isText = isUtf8(bytes) && !bytes.includes(0) && !source.endsWith('.svg');
  return isText ? sourceMarkdown(source, bytes.toString()) : undefined;
}

/** A folder is shown by its README if it has one, as on GitHub. */
function sourceOf(root: string, path: string): string {
  if (!statSync(join(root, path)).isDirectory()) return path;
  const readme = posix.join(path, 'README.md');
  return existsSync(join(root, readme)) ? readme : `${path}/`;
}

/** The README and the pages of `docs/`. */
export function manualPagesOf(root: string): string[] {
  const docs = filesBelow(join(root, 'docs')).filter((file) => file.endsWith('.md'));
  return ['README.md', ...docs.map((file) => `docs/${file}`)];
}

export function gatherContents(root: string): Contents {
  const contents: Contents = { root, pages: [], copies: [], outputs: new Map() };
  const sources = new Set(manualPagesOf(root));
  const sourcesByTarget = new Map<string, string>();
  for (const source of sources) {
    const markdown = markdownOf(root, source);
    if (markdown === undefined) {
      contents.copies.push(source);
      continue;
    }
    const { headings, links } = outlineOf(markdown);
    contents.pages.push({ source, output: htmlPathOf(source), title: headings[0]?.text ?? source, markdown, headings });
    for (const href of links) {
      const target = parseLink(source, href)?.path;
      if (target === undefined) continue;
      if (/^\.\.(\/|$)/.test(target) || !existsSync(join(root, target))) {
        throw new Error(`${source} links to ${href}, which is not in the repository. Fix the link.`);
      }
      const linked = sourceOf(root, target);
      sourcesByTarget.set(target, linked);
      sources.add(linked);
    }
  }
  for (const [target, source] of sourcesByTarget) {
    contents.outputs.set(target, contents.copies.includes(source) ? source : htmlPathOf(source));
  }
  return contents;
}
