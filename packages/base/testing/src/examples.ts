import { type Diagnostic, type Format, formatDiagnostic, type Game, loadProject } from '@fl/core';
import { bestFormat, type ExampleFiles, type Explanation } from '@fl/core/format';
import { exampleTree } from '@fl/core/internal';

/** What checks an example's files: some formats, each file on its own, or a game, as one project. */
export type Checker = readonly Format[] | Game;

function gameOf(checker: Checker): Game {
  if ('links' in checker) return checker;
  return {
    id: 'files',
    title: 'files',
    isRoot: () => true,
    claims: () => true,
    formatOf: (file) => bestFormat(checker, file),
    links: {},
  };
}

/** Checks that a code's bad example gives that code and no other, and its good one nothing. Gives the rendered messages. */
export async function checkExample(
  code: string,
  { example, severity }: Explanation,
  checker: Checker,
): Promise<string> {
  const check = async (files: ExampleFiles): Promise<{ diagnostics: readonly Diagnostic[]; rendered: string }> => {
    const { diagnostics, documents } = await loadProject(exampleTree(files), {
      game: gameOf(checker),
      base: example.base && exampleTree(example.base),
    });
    const frames = diagnostics.map((diagnostic) =>
      formatDiagnostic(diagnostic, { text: documents.get(diagnostic.file)?.text }),
    );
    return { diagnostics, rendered: frames.join('\n') };
  };
  const good = await check(example.good);
  const bad = await check(example.bad);
  if (good.diagnostics.length > 0) throw new Error(`The good example of ${code} is not clean:\n${good.rendered}`);
  if (
    bad.diagnostics.length === 0 ||
    bad.diagnostics.some((found) => found.code !== code || found.severity !== severity)
  ) {
    throw new Error(
      `The bad example of ${code} should give that ${severity} alone, but gives:\n${bad.rendered || 'nothing'}`,
    );
  }
  return bad.rendered;
}
