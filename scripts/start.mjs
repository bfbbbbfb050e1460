import { pathToFileURL } from 'node:url';
import { bundle, command, install } from './workspace.mjs';

install();
bundle();
// npm runs a script from the root, but the user's paths are from where they typed the command.
process.chdir(process.env.INIT_CWD ?? process.cwd());
await import(pathToFileURL(command).href);
