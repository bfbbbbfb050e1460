/** A fenced block of a Markdown page. */
export interface Block {
  language: string;
  text: string;
  /** The paragraph directly above the block. */
  introduction: string;
}

const FENCE = /^```(\w*)\n([\s\S]*?)^```$/gm;

export function blocksOf(page: string): Block[] {
  return [...page.matchAll(FENCE)].map(({ 1: language = '', 2: text = '', index }) => {
    const paragraphs = page.slice(0, index).trimEnd().split('\n\n');
    return { language, text, introduction: paragraphs.at(-1) ?? '' };
  });
}

/** Where a page's relative links and images lead. */
export function linksOf(page: string): string[] {
  const prose = page.replace(FENCE, '').replace(/`[^`\n]*`/g, '');
  return [...prose.matchAll(/\]\((?!https?:|#)([^)#\s]+)[^)]*\)/g)].map(([, target = '']) => target);
}

/** What a script says that it prints: the text after each `// →`. */
export function printedBy(script: string): string {
  return [...script.matchAll(/\/\/ →(?: (.*))?$/gm)].map(([, line = '']) => `${line}\n`).join('');
}

/** One command of a block, and what the page says of it. */
export interface Step {
  line: string;
  /** 0, unless the line's comment says `exit 1`. */
  status: number;
  /** Given only by a `console` block. */
  output?: string;
}

function stepOf(line: string): Step {
  const [command = '', comment = ''] = line.replaceAll('\\\n', ' ').split(/\s+# /);
  return { line: command, status: Number(/\bexit (\d)/.exec(comment)?.[1] ?? 0) };
}

/** The commands of an `sh` block, or of a `console` block, where each follows a `$` and is followed by its output. */
export function stepsOf({ language, text }: Pick<Block, 'language' | 'text'>): Step[] {
  if (language === 'sh') return text.split(/(?<!\\)\n/).flatMap((line) => (/^(#|$)/.test(line) ? [] : stepOf(line)));
  return text
    .split(/^\$ /m)
    .slice(1)
    .map((part) => ({ ...stepOf(part.slice(0, part.indexOf('\n'))), output: part.slice(part.indexOf('\n') + 1) }));
}
