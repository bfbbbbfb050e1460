import type { Diagnostic, FileLocation, Json } from '@fl/core';
import { printable } from '@fl/core/internal';

function fullMessage({ location, message, hint }: Diagnostic): string {
  return [location && `${location}:`, message, hint].filter(Boolean).join(' ');
}

function uriStartOf(top: string): string {
  if (top === '') return '';
  return top === '//' ? 'file://' : `file:///${top.replace(/^\//, '')}`;
}

function uriOf(file: string): string {
  const [, top = '', rest = ''] =
    /^(\/\/|\/|[a-z]:\/)?(?:\.\/)*(.*)$/is.exec(file.replace(/[\ud800-\udfff]/gu, '\ufffd')) ?? [];
  return uriStartOf(top) + rest.split('/').map(encodeURIComponent).join('/') || 'stdin';
}

/** In SARIF's plain text, braces mark placeholders and `[text](target)` is a link. */
function sarifMessage(text: string): Json {
  return { text: text.replace(/[{}]/g, '$&$&').replace(/\[([^[\]]*)\](?=\()/g, '\\[$1\\]') };
}

function physicalLocation({ file, line, column = 1, endLine = line, endColumn = column }: FileLocation): Json {
  return {
    artifactLocation: { uri: uriOf(file) },
    ...(line !== undefined && {
      region: { startLine: line, startColumn: column, endLine: endLine ?? line, endColumn },
    }),
  };
}

/** Diagnostics as a SARIF 2.1.0 log, for code scanning. */
export function toSarif(diagnostics: readonly Diagnostic[], toolVersion: string): Json {
  const codes = [...new Set(diagnostics.map(({ code }) => code))].sort();
  const results = diagnostics.map((diagnostic) => ({
    ruleId: diagnostic.code,
    ruleIndex: codes.indexOf(diagnostic.code),
    level: diagnostic.severity === 'info' ? 'note' : diagnostic.severity,
    message: sarifMessage(fullMessage(diagnostic)),
    locations: [{ physicalLocation: physicalLocation(diagnostic) }],
    relatedLocations: (diagnostic.related ?? []).map((other, id) => ({
      id,
      physicalLocation: physicalLocation(other),
      message: sarifMessage(other.message),
    })),
  }));
  const rules = codes.map((id) => ({ id, help: { text: `Run: fl explain ${id}` } }));
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [{ tool: { driver: { name: 'fl', version: toolVersion, rules } }, columnKind: 'utf16CodeUnits', results }],
  };
}

/** A diagnostic as a GitHub Actions workflow command, which shows it on the line in a pull request. */
export function toGithubAnnotation(diagnostic: Diagnostic): string {
  const { severity, code, file, line, column, endLine, endColumn } = diagnostic;
  const escaped = (text: string, special: RegExp): string =>
    printable(text).replace(special, (char) => `%${char.charCodeAt(0).toString(16).toUpperCase()}`);
  const properties = Object.entries({ file, line, endLine, col: column, endColumn, title: code })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}=${escaped(String(value), /[%:,]/g)}`);
  return `::${severity === 'info' ? 'notice' : severity} ${properties.join(',')}::${escaped(fullMessage(diagnostic), /%/g)}`;
}
