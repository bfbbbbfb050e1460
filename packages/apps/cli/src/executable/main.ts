// The program of the executables: the command, and a check of whatever is dropped on it.
import { run } from '../run';
import { processStreams } from '../streams';
import { isDrop, keepWindowOpen } from './dropping';

const AFTER_HELP =
  'To check a mod, drop its folder or archive on fl.exe. For other commands, run fl.exe in a terminal.';
const AFTER_CHECK = 'No file was changed. For fixes and other commands, run "fl.exe --help" in a terminal.';

async function main(args: readonly string[]): Promise<void> {
  const wasDropped = isDrop(args);
  process.exitCode = await run(wasDropped ? ['check', ...args] : args, processStreams());
  if (wasDropped) await keepWindowOpen(AFTER_CHECK);
  else if (args.length === 0) await keepWindowOpen(AFTER_HELP);
}

// This is where a script's path would be. Node leaves the name that was typed, which may be no path.
process.argv[1] = process.execPath;
// Work that never settles lets Node end early, and that must not look like success.
process.exitCode = 2;
void main(process.argv.slice(2));
