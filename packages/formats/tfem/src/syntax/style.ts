import { type CommentStyle, indentAt, startsLine, type Tree } from '@fl/core/format';
import { Kind } from '../tfem.generated';
import { type Style, USUAL_STYLE } from './print';
import { statementsIn } from './shape';

export const COMMENTS: CommentStyle = { markers: ['//', '#'], block: ['/*', '*/'] };

/** How the author lays out blocks, based on the first one that spans lines. */
export function styleOf(tree: Tree): Style {
  const { text } = tree;
  const hasNoItems = !/:[ \t]*0*[1-9]\d*\s*[{/#]/.test(text);
  const numbered = hasNoItems || /(\/\/|#) *#?0\b/.test(text);
  for (let node = 1; node < tree.after(0); node++) {
    if (tree.kind(node) !== Kind.block) continue;
    const inner = statementsIn(tree, node).filter((statement) => startsLine(text, tree.start(statement.node)));
    if (!inner[0]) continue;
    const setting = inner.find(({ key, block }) => key !== undefined && block === undefined);
    return {
      indent: indentAt(text, tree.start(inner[0].node)).slice(indentAt(text, tree.start(node)).length),
      bracesTrail: !startsLine(text, tree.start(node)),
      semicolons: setting !== undefined && text[tree.end(setting.node)] === ';',
      numbered,
      inline: false,
    };
  }
  return { ...USUAL_STYLE, numbered };
}
