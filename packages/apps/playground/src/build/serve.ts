// Serves a real build rather than Vite's development server, whose socket the page's security policy forbids.
import { parseArgs } from 'node:util';
import { buildPlayground, serveFolder } from './build';

const USAGE = 'Usage: npm run playground -- [--port NUMBER] [--build-only]';

function readOptions(): { port: number | undefined; buildOnly: boolean } {
  const { values } = parseArgs({ options: { port: { type: 'string' }, 'build-only': { type: 'boolean' } } });
  const port = values.port === undefined ? undefined : Number(values.port);
  if (port !== undefined && !(/^\d+$/.test(values.port ?? '') && port < 2 ** 16))
    throw new Error(`--port takes a number up to 65535, not "${values.port}".`);
  return { port, buildOnly: values['build-only'] ?? false };
}

try {
  const { port, buildOnly } = readOptions();
  console.error('Building the playground…');
  await buildPlayground('dist');
  if (buildOnly) console.log('The page is in packages/apps/playground/dist.');
  else console.log(`The playground is at ${(await serveFolder('dist', port)).address} (Ctrl+C stops it).`);
} catch (error) {
  console.error(`${(error as Error).message}\n${USAGE}`);
  process.exitCode = 2;
}
