import { relativeUrl } from './addresses';
import type { Page } from './contents';
import { markdown } from './markdown';
import { pagesIn, type SidebarItem } from './sidebar';

const { escapeHtml } = markdown.utils;

/** Nothing loads from another host. The search runs as WebAssembly. */
const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
].join('; ');

function listOf(items: readonly SidebarItem[], current: Page): string {
  return items.length > 0 ? `<ul>${items.map((item) => itemOf(item, current)).join('')}</ul>` : '';
}

function itemOf({ label, page, children }: SidebarItem, current: Page): string {
  const below = listOf(children, current);
  if (!page) {
    const open = pagesIn(children).includes(current) ? ' open' : '';
    return `<li><details${open}><summary>${escapeHtml(label)}</summary>${below}</details></li>`;
  }
  const mark = page === current ? ' aria-current="page"' : '';
  return `<li><a href="${relativeUrl(current.output, page.output)}"${mark}>${escapeHtml(label)}</a>${below}</li>`;
}

function outlineOf({ headings }: Page): string {
  const links = headings
    .filter(({ level }) => level === 2)
    .map(({ text, anchor }) => `<li><a href="#${anchor}">${escapeHtml(text)}</a></li>`);
  if (links.length < 2) return '';
  return `<nav class="outline" aria-label="On this page"><h2>On this page</h2><ul>${links.join('')}</ul></nav>`;
}

/** Only Markdown pages are searched. The pages that teach rank above the reference. */
function searchAttributes({ source }: Page): string {
  if (!source.endsWith('.md')) return '';
  const weight = source.startsWith('docs/reference/') ? 0.5 : 1;
  return ` data-pagefind-body data-pagefind-weight="${weight}"`;
}

/** A complete HTML file around the content of a page. */
export function layOut(page: Page, content: string, sidebar: readonly SidebarItem[]): string {
  const url = (path: string): string => relativeUrl(page.output, path);
  const title = page.source === 'README.md' ? page.title : `${page.title} · fl`;
  const groups = sidebar.map(({ label, children }) => `<h2>${escapeHtml(label)}</h2>${listOf(children, page)}`);
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${escapeHtml(title)}</title>
<link rel="icon" href="${url('assets/icon.svg')}">
<link rel="stylesheet" href="${url('pagefind/pagefind-component-ui.css')}">
<link rel="stylesheet" href="${url('assets/site.css')}">
<script defer src="${url('pagefind/pagefind-component-ui.js')}"></script>
<script defer src="${url('assets/site.js')}"></script>
</head>
<body>
<a class="skip" href="#_content">Skip to the content</a>
<header class="top">
<button class="menu" type="button" popovertarget="_sidebar">Menu</button>
<a class="home" href="${url('index.html')}"><img src="${url('assets/icon.svg')}" alt="fl" width="28" height="28"> <span>Manual</span></a>
<pagefind-modal-trigger placeholder="Search" hide-shortcut></pagefind-modal-trigger>
<a class="playground" href="${url('playground')}/">Playground</a>
</header>
<pagefind-modal></pagefind-modal>
<div class="columns">
<nav class="sidebar" id="_sidebar" aria-label="Manual" popover>${groups.join('\n')}</nav>
<main id="_content"${searchAttributes(page)}>
${content}</main>
${outlineOf(page)}
</div>
</body>
</html>
`;
}
