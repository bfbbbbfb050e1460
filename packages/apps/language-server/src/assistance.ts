import { completionsAt, hoverAt, type OutlineItem, outlineOf } from '@fl/toolkit/editor';
import type { OpenFile } from '@fl/toolkit/node/editor';
import {
  type CompletionItem,
  CompletionItemKind,
  type DocumentSymbol,
  type FoldingRange,
  type Hover,
  MarkupKind,
  type SymbolInformation,
  SymbolKind,
} from 'vscode-languageserver';
import type { Client } from './client';
import { rangeIn } from './ranges';

const ITEM_KINDS = {
  key: CompletionItemKind.Property,
  value: CompletionItemKind.EnumMember,
  name: CompletionItemKind.Reference,
};

const SYMBOL_KINDS = {
  record: SymbolKind.Object,
  list: SymbolKind.Array,
  text: SymbolKind.String,
  number: SymbolKind.Number,
  flag: SymbolKind.Boolean,
};

/** Text as Markdown that shows just that. An underscore inside a word needs no backslash, which some editors would show. */
function escaped(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[\\`*[\]<>&~$]|(?<![a-z\d])_|_(?![a-z\d])/gi, '\\$&');
}

/** Text as a Markdown code span. */
function code(text: string): string {
  return text.includes('`') || text === '' ? escaped(text) : `\`${text.replace(/\s+/g, ' ')}\``;
}

export function hover({ file, project }: OpenFile, offset: number, { capabilities }: Client): Hover | null {
  const found = hoverAt(file.document, offset, project);
  if (!found) return null;
  const isMarkdown = capabilities.textDocument?.hover?.contentFormat?.includes(MarkupKind.Markdown);
  const title = isMarkdown ? code : String;
  const text = isMarkdown ? escaped : String;
  const facts = found.facts.map((fact) => `- ${fact.label}: ${text(fact.text)}`);
  const value = [title(found.title), text(found.meaning), facts.join('\n')].filter(Boolean).join('\n\n');
  const kind = isMarkdown ? MarkupKind.Markdown : MarkupKind.PlainText;
  return { contents: { kind, value }, range: rangeIn(file, found.range) };
}

export function completion({ file, project }: OpenFile, offset: number): CompletionItem[] {
  const all = completionsAt(file.document, offset, project);
  return all.map(({ kind, label, text, range, detail, meaning }, index) => ({
    label: file.show(label),
    kind: ITEM_KINDS[kind],
    detail,
    ...(meaning && { documentation: meaning }),
    // Keys and values keep the schema's order.
    ...(kind !== 'name' && { sortText: String(index).padStart(String(all.length).length, '0') }),
    // The typed text must not filter out a value that the file writes as a number.
    ...(!text.includes(label) && { filterText: `${file.document.text.slice(range.start, offset)}${label}` }),
    textEdit: { range: rangeIn(file, range), newText: file.show(text) },
  }));
}

/** A fold for each part of the outline that has several lines. With none, the editor is left to go by indentation. */
export function folds({ file }: OpenFile): FoldingRange[] | null {
  const byFirstLine = new Map<number, FoldingRange>();
  const add = (items: readonly OutlineItem[]): void => {
    for (const { range, children } of items) {
      const { start, end } = rangeIn(file, range);
      const endLine = end.character === 0 ? end.line - 1 : end.line;
      // A list without a header starts with its first item, and only one fold can start on a line.
      if (endLine > start.line) byFirstLine.set(start.line, { startLine: start.line, endLine });
      add(children);
    }
  };
  add(outlineOf(file.document));
  return byFirstLine.size > 0 ? [...byFirstLine.values()] : null;
}

export function outline({ file }: OpenFile, client: Client): DocumentSymbol[] | SymbolInformation[] {
  const nested = ({ name, detail, kind, range, head, children }: OutlineItem): DocumentSymbol => ({
    name: file.show(name),
    detail: file.show(detail),
    kind: SYMBOL_KINDS[kind],
    range: rangeIn(file, range),
    selectionRange: rangeIn(file, head),
    children: children.map(nested),
  });
  const symbols = outlineOf(file.document).map(nested);
  if (client.capabilities.textDocument?.documentSymbol?.hierarchicalDocumentSymbolSupport) return symbols;
  const uri = client.uris.uriOf(file.path);
  const flat = ({ name, kind, range, children = [] }: DocumentSymbol, containerName = ''): SymbolInformation[] => [
    { name, kind, location: { uri, range }, containerName },
    ...children.flatMap((child) => flat(child, name)),
  ];
  return symbols.flatMap((symbol) => flat(symbol));
}
