import Slugger from 'github-slugger';
import hljs from 'highlight.js/lib/common';
import MarkdownIt from 'markdown-it';
import type StateBlock from 'markdown-it/lib/rules_block/state_block.mjs';
import type StateCore from 'markdown-it/lib/rules_core/state_core.mjs';
import type Token from 'markdown-it/lib/token.mjs';

/** What rendering needs to know of a page. */
export interface Environment {
  /** Gives the address that a link or an image has on the site. */
  rewriteLink?: (href: string) => string;
}

export interface Heading {
  level: number;
  text: string;
  anchor: string;
}

const LINK_ATTRIBUTES: Readonly<Record<string, string>> = { link_open: 'href', image: 'src' };

function highlight(text: string, language: string): string {
  return hljs.getLanguage(language) ? hljs.highlight(text, { language }).value : '';
}

/** HTML in a page is shown as text, except for a comment on lines of its own, which is hidden. */
function skipComment(state: StateBlock, start: number, end: number, isLookingAhead: boolean): boolean {
  const lineAt = (line: number): string => state.src.slice(state.bMarks[line], state.eMarks[line]).trim();
  if (!lineAt(start).startsWith('<!--')) return false;
  let last = start;
  while (last < end && !lineAt(last).includes('-->')) last++;
  if (last === end || !lineAt(last).endsWith('-->')) return false;
  if (!isLookingAhead) state.line = last + 1;
  return true;
}

function textOf(inline: Token | undefined): string {
  return (inline?.children ?? []).map(({ content }) => content).join('');
}

/** Headings get the anchors that GitHub gives them, so that one link works in both places. */
function addAnchors({ tokens }: StateCore): void {
  const slugger = new Slugger();
  for (const [index, token] of tokens.entries()) {
    if (token.type === 'heading_open') token.attrSet('id', slugger.slug(textOf(tokens[index + 1])));
  }
}

function linkTokensIn(tokens: readonly Token[]): { token: Token; attribute: string }[] {
  return tokens
    .flatMap(({ children }) => children ?? [])
    .flatMap((token) => {
      const attribute = LINK_ATTRIBUTES[token.type];
      return attribute ? { token, attribute } : [];
    });
}

function rewriteLinks({ tokens, env }: StateCore): void {
  const { rewriteLink }: Environment = env;
  if (!rewriteLink) return;
  for (const { token, attribute } of linkTokensIn(tokens)) {
    token.attrSet(attribute, rewriteLink(token.attrGet(attribute) ?? ''));
  }
}

export const markdown = new MarkdownIt({ html: false, highlight });
markdown.block.ruler.before('table', 'comment', skipComment, { alt: ['paragraph', 'blockquote'] });
markdown.core.ruler.push('anchors', addAnchors);
markdown.core.ruler.push('links', rewriteLinks);
// A wide table scrolls by itself, and not the whole page.
markdown.renderer.rules.table_open = () => '<div class="table"><table>\n';
markdown.renderer.rules.table_close = () => '</table></div>\n';

/** The headings of a page, and the targets of its links and images. */
export function outlineOf(text: string): { headings: Heading[]; links: string[] } {
  const tokens = markdown.parse(text, {});
  const headings = tokens.flatMap((token, index) => {
    if (token.type !== 'heading_open') return [];
    return { level: Number(token.tag.slice(1)), text: textOf(tokens[index + 1]), anchor: token.attrGet('id') ?? '' };
  });
  return { headings, links: linkTokensIn(tokens).map(({ token, attribute }) => token.attrGet(attribute) ?? '') };
}
