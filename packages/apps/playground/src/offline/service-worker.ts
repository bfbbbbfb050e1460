// Keeps the page's own files, so that it works with no server. The build declares these two above this script.
declare const FILES: readonly string[];
declare const BUILD: string;

// TypeScript cannot have the types of a page and of a service worker in one program.
interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
const scope = globalThis as unknown as {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  addEventListener(type: 'install' | 'activate' | 'fetch', listener: (event: WorkerEvent) => void): void;
};

const home = scope.registration.scope;
const cacheName = `${home} ${BUILD}`;

const kept = (request: Request | string) => caches.match(request, { cacheName, ignoreVary: true });

async function keepFiles(): Promise<void> {
  const cache = await caches.open(cacheName);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: 'no-cache' })));
}

async function dropOlderBuilds(): Promise<void> {
  for (const name of await caches.keys())
    if (name.startsWith(`${home} `) && name !== cacheName) await caches.delete(name);
  await scope.clients.claim();
}

/** A static host sends no policy with a script, and a worker with none could open a connection. */
function withPolicy({ body, status, headers }: Response): Response {
  const response = new Response(body, { status, headers });
  response.headers.set('Content-Security-Policy', "default-src 'none'; script-src 'self'");
  return response;
}

/** The page itself is asked for first, so that a new build is seen at once. The other files' names say what they hold. */
async function answer(request: Request): Promise<Response> {
  if (request.mode !== 'navigate') return withPolicy((await kept(request)) ?? (await fetch(request)));
  return fetch(request).catch(async () => (await kept(home)) ?? Response.error());
}

scope.addEventListener('install', (event) => event.waitUntil(keepFiles()));
scope.addEventListener('activate', (event) => event.waitUntil(dropOlderBuilds()));
scope.addEventListener('fetch', (event) => {
  if (event.request.method === 'GET' && event.request.url.startsWith(home)) event.respondWith(answer(event.request));
});
