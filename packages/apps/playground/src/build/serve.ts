// Serves a real build rather than Vite's development server, whose socket the page's security policy forbids.
import { parseArgs } from 'node:util';
import { build, type InlineConfig, preview } from 'vite';
import { config } from './config';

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
  const settings: InlineConfig = { ...config, configFile: false, logLevel: 'warn' };
  console.error('Building the playground…');
  await build(settings);
  if (buildOnly) console.log('The page is in packages/apps/playground/dist.');
  else {
    const server = await preview({ ...settings, preview: { ...config.preview, port, strictPort: port !== undefined } });
    console.log(`The playground is at ${server.resolvedUrls?.local[0]} (Ctrl+C stops it).`);
  }
} catch (error) {
  console.error(`${(error as Error).message}\n${USAGE}`);
  process.exitCode = 2;
}
