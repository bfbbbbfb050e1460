// Two small formats, written with nothing but the public `entrySyntax`.
import { EditError } from '@fl/core';
import { defineFormat, entrySyntax, textCodec } from '@fl/core/format';
import { compile } from '@fl/ohm-compiler';

const load = (source) =>
  new Function(`${compile(source, { language: 'js' }).replaceAll(/^export /gm, '')}; return grammar;`)();

function spellWord(value, path) {
  if (typeof value === 'object' || !/^\w+$/.test(String(value))) throw new EditError(path, 'it must be one word.');
  return String(value);
}

function pairAt(tree, node) {
  const word = tree.spelling(node + 2);
  return {
    ...tree.span(node),
    key: tree.spelling(node + 1),
    keySpan: tree.span(node + 1),
    value: /^(0|[1-9]\d{0,8})$/.test(word) ? Number(word) : word,
    valueSpan: tree.span(node + 2),
  };
}

const groupAt = (tree, node) => ({ ...tree.span(node), key: tree.spelling(node + 1), keySpan: tree.span(node + 1) });

const common = { codec: textCodec({ encoding: 'utf-8' }), equals: ' = ', spellKey: spellWord, spellValue: spellWord };

const iniSyntax = entrySyntax({
  ...common,
  grammar: load(String.raw`Ini {
    file (a file) = (blank | newline | comment | header | pair | broken)*
    header (a header) = "[" word "]" lineEnd
    pair (a pair) = word blank* "=" blank* word lineEnd
    word (a word) = ("a".."z" | "A".."Z" | "0".."9" | "_")+
    broken (a broken line) = (~newline any)+
    comment = ";" (~newline any)*
    lineEnd = &(blank* (";" | newline | end))
    blank = " " | "\t"
    newline = "\r" | "\n"
  }`),
  comments: { markers: [';'] },
  read(tree, { report }) {
    const entries = [];
    const unread = [];
    let section = entries;
    for (const node of tree.children(0)) {
      if (tree.kindName(node) === 'pair') section.push(pairAt(tree, node));
      else if (tree.kindName(node) === 'header') {
        section = [];
        entries.push({ ...groupAt(tree, node), entries: section });
      } else unread.push(tree.span(node));
    }
    for (const span of unread) report.error('ini/syntax', span, 'This line cannot be read.');
    return { entries, unread };
  },
  printSection(key, lines, path) {
    if (path.length > 1) throw new EditError(path, 'a section cannot hold another.');
    return [`[${key}]`, ...lines];
  },
});

const scriptSyntax = entrySyntax({
  ...common,
  grammar: load(String.raw`Script {
    file (a file) = (gap | block | pair | broken)*
    block (a block) = word blank* "=" blank* open (gap | block | pair)* "}"?
    open (a brace) = "{"
    pair (a pair) = word blank* "=" blank* word
    word (a word) = ("a".."z" | "A".."Z" | "0".."9" | "_")+
    broken (the rest of the file) = any+
    gap = blank | newline | comment
    comment = "#" (~newline any)*
    blank = " " | "\t"
    newline = "\r" | "\n"
  }`),
  comments: { markers: ['#'] },
  separator: ' ',
  repeats: (keys) => keys.at(-1) === 'unit',
  read(tree, { report }) {
    const entriesIn = (parent) =>
      tree.children(parent).flatMap((node) => {
        if (tree.kindName(node) === 'pair') return pairAt(tree, node);
        if (tree.kindName(node) !== 'block') return [];
        return { ...groupAt(tree, node), bodyStart: tree.end(node + 2), entries: entriesIn(node) };
      });
    const unread = tree.children(0).flatMap((node) => (tree.kindName(node) === 'broken' ? tree.span(node) : []));
    for (const span of unread) report.error('script/syntax', span, 'This cannot be read.');
    return { entries: entriesIn(0), unread };
  },
  printSection: (key, lines) => [`${key} = {`, ...lines, '}'],
  indent: '\t',
});

export const ini = defineFormat({ id: 'ini', title: 'INI file', extensions: ['.ini'], syntax: iniSyntax });
export const script = defineFormat({ id: 'script', title: 'script', extensions: ['.txt'], syntax: scriptSyntax });
