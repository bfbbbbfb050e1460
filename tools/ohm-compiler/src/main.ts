import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { compile } from './compile';
import { findGrammars } from './find-grammars';

for (const { grammar, module } of findGrammars(process.argv[2] ?? 'packages')) {
  try {
    const code = compile(readFileSync(grammar, 'utf8'));
    // An unchanged module keeps its time stamp, so that nothing is rebuilt for it.
    if (!existsSync(module) || readFileSync(module, 'utf8') !== code) writeFileSync(module, code);
  } catch (error) {
    console.error(`${grammar}: ${error instanceof Error ? error.message : error}`);
    process.exitCode = 1;
  }
}
