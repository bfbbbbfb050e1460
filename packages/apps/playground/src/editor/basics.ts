import { defaultKeymap, insertNewlineKeepIndent } from '@codemirror/commands';
import { search, searchKeymap } from '@codemirror/search';
import type { Extension } from '@codemirror/state';
import {
  Decoration,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  MatchDecorator,
  ViewPlugin,
  type ViewUpdate,
} from '@codemirror/view';

/** What nearly every data file has. Colour is only an aid to the eye, so no format's grammar is asked. */
const TOKENS = {
  comment: /(?<!\S)(?:#|\/\/|--\s).*|\/\*.*?(?:\*\/|$)/,
  header: /^\[\[?[\w. -]+\]\]?/,
  key: /"[^"]{0,200}"(?=:)|(?<![\w:@.-])[A-Za-z_][\w.-]{0,80}(?=\s{0,40}=|:(?:\s|$))|(?<=^\s{0,40})[A-Za-z_][\w.]{0,80}(?=[ \t]|$)/,
  string: /"(?:[^"\\]|\\.){0,2000}"/,
  number: /(?<![\w.])[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?(?![\w.])|\b(?:true|false|null)\b/,
};

const marks = Object.keys(TOKENS).map((name) => Decoration.mark({ class: `token-${name}` }));

const tokens = new MatchDecorator({
  regexp: new RegExp(
    Object.values(TOKENS)
      .map(({ source }) => `(${source})`)
      .join('|'),
    'g',
  ),
  decoration: ([, ...groups]) => marks[groups.findIndex((group) => group !== undefined)] ?? null,
});

const colours = ViewPlugin.define(
  (view) => ({
    decorations: tokens.createDeco(view),
    update(update: ViewUpdate) {
      this.decorations = tokens.updateDeco(update, this.decorations);
    },
  }),
  { decorations: (plugin) => plugin.decorations },
);

/** What the file's editor and the JSON editor share. Nothing in it re-indents or trims, and undo is the page's. */
export function basics(label: string): Extension {
  return [
    lineNumbers(),
    highlightActiveLine(),
    highlightActiveLineGutter(),
    // A byte that is not valid UTF-8 arrives as a lone surrogate.
    highlightSpecialChars({ addSpecialChars: /[\udc80-\udcff]/u }),
    search({ top: true }),
    colours,
    keymap.of([
      { key: 'Enter', run: insertNewlineKeepIndent, shift: insertNewlineKeepIndent },
      ...defaultKeymap,
      ...searchKeymap,
    ]),
    EditorView.contentAttributes.of({ 'aria-label': label }),
  ];
}
