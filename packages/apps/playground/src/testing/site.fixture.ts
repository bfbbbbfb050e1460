import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };
/** The page is served from below the top, as a project's site usually is. */
const BASE = '/some/sub-path/';

/** Serves a build as plain files on loopback. Each port is an origin of its own, with its own storage. */
export async function serve(folder) {
  const served = [];
  const server = createServer(({ method, url }, response) => {
    served.push(`${method} ${url}`);
    const file = join(folder, url.slice(BASE.length) || 'index.html');
    if (!url.startsWith(BASE) || !existsSync(file)) return response.writeHead(404).end();
    response.writeHead(200, { 'content-type': TYPES[extname(file)] }).end(readFileSync(file));
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    folder,
    address: `http://127.0.0.1:${server.address().port}${BASE}`,
    served,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
