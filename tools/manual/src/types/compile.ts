import { join } from 'node:path';
import ts from 'typescript';
import { repository } from '../sandbox';

const OPTIONS: ts.CompilerOptions = {
  strict: true,
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  moduleDetection: ts.ModuleDetectionKind.Force,
  customConditions: ['@fl/source'],
  typeRoots: [join(repository, 'node_modules/@types')],
  types: ['node'],
  allowJs: true,
  checkJs: true,
  skipLibCheck: true,
  noEmit: true,
};

/** Loads files as one strict program. The result gives the errors of one of them, each with the line that it is on. */
export function compile(files: readonly string[]): (file: string) => string[] {
  const program = ts.createProgram(files, OPTIONS);
  return (file) => {
    const source = program.getSourceFile(file);
    if (!source) return [`${file} was not compiled.`];
    const lines = source.text.split('\n');
    const errors = [...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)];
    return errors.map(({ start = 0, messageText }) => {
      const { line } = source.getLineAndCharacterOfPosition(start);
      return `${lines[line]?.trim()}\n${ts.flattenDiagnosticMessageText(messageText, '\n')}`;
    });
  };
}
