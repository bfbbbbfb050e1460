import { bundle, compileGrammars } from '../workspace.mjs';
import { needsCommand } from './imports.mjs';

/**
 * Vitest's global setup. Bundles the command only when one of the chosen tests starts it.
 * @param {import('vitest/node').TestProject} project
 */
export function setup({ vitest }) {
  compileGrammars();
  if (needsCommand(vitest.state.getPaths())) bundle();
}
