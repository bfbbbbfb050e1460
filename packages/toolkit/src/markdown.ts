/** What starts a link, an image, HTML, code, emphasis, maths or a table's cell. An `_` within a word starts nothing. */
const MARKUP = /[\\`*[<&|~$#]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu;
/** What would start a list or a quotation, at the start of a line or of a list item. */
const BLOCK_START = /^(\d*)([-+>=]|(?<=\d)[.)](?= |$))/;

/** Text on one line that Markdown shows as it is. */
export function markdownText(text: string): string {
  return text.replace(/\s+/g, ' ').trim().replace(MARKUP, '\\$&').replace(BLOCK_START, '$1\\$2');
}
