import type { Explained } from '@fl/toolkit';
import { slug } from 'github-slugger';
import { blocks, code, codeBlock, escapeText, link } from './markdown';

/** A page with more codes than this gets a list of contents. */
const MANY_CODES = 5;

function exampleBlock(text: string): string {
  const withoutControlCharacters = text.replace(/[^\t\n -\uffff]/g, '?');
  return codeBlock('text', withoutControlCharacters);
}

function codeSection(explained: Explained): string {
  return blocks(
    `## ${code(explained.code)}`,
    `**Severity: ${explained.severity}.** ${escapeText(explained.meaning)}`,
    'This has the problem:',
    exampleBlock(explained.bad),
    'This does not:',
    exampleBlock(explained.good),
  );
}

/** The page that explains the diagnostic codes of one package. */
export function codesPage(shortName: string, codes: readonly Explained[]): string {
  const links = codes.map((explained) => link(code(explained.code), `#${slug(explained.code)}`));
  return blocks(
    `# Diagnostic codes of ${code(`@fl/${shortName}`)}`,
    '`fl explain CODE` prints the same explanations in a terminal.',
    codes.length > MANY_CODES && `On this page: ${links.join(', ')}.`,
    ...codes.map(codeSection),
  );
}
