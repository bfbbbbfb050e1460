// A system starts programs, and spells this machine's paths as they know them.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:net';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { PassThrough, Writable } from 'node:stream';

/** This machine, with no Node on the path. */
export const thisSystem = {
  node: process.execPath,
  path: (path) => path,
  start(program, args, options) {
    const env = { ...process.env, PATH: join(process.env.SystemRoot ?? '/nowhere', 'System32'), ...options.env };
    const child = spawn(program, args, { ...options, env });
    child.stdin.on('error', () => {});
    return Object.assign(child, { exited: once(child, 'close').then(([status]) => status) });
  },
};

export const windowsPath = (path) => `Z:${resolve(path).replaceAll('/', '\\')}`;

async function connectToDriver(wine, node, folder) {
  const server = createServer({ noDelay: true }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  copyFileSync(join(import.meta.dirname, 'driver.fixture.ts'), join(folder, 'driver.mjs'));
  symlinkSync(resolve(node), join(folder, 'node.exe'));
  const line = `node.exe driver.mjs ${server.address().port} >driver.log 2>&1 <NUL`;
  const driver = spawn('wine', ['cmd', '/c', line], { env: wine.env, cwd: folder, stdio: 'ignore' });
  const [socket] = await Promise.race([once(server, 'connection'), once(driver, 'exit')]);
  server.close();
  if (!socket?.write) throw new Error(`${node} did not start under Wine.`);
  return socket;
}

/** Windows, through one driver process. It ends when the prefix is removed. */
export async function systemUnderWine(wine, node, folder) {
  const socket = await connectToDriver(wine, node, folder);
  const children = [];
  createInterface(socket)
    .on('error', () => {})
    .on('line', (line) => {
      const { id, stream, data, status } = JSON.parse(line);
      if (stream) children[id][stream].write(Buffer.from(data, 'base64'));
      else children[id].finish(status);
    });

  function start(program, args, options) {
    const id = children.length;
    const send = (verb, details, done) => socket.write(`${JSON.stringify({ id, verb, ...details })}\n`, done);
    const child = {
      stdin: new Writable({
        write: (bytes, _, done) => send('write', { data: bytes.toString('base64') }, done),
        final: (done) => send('end', {}, done),
      }),
      stdout: new PassThrough(),
      stderr: new PassThrough(),
      kill: () => send('kill'),
    };
    child.exited = new Promise((settle) => {
      child.finish = (status) => {
        child.stdout.end();
        child.stderr.end();
        settle(status);
      };
    });
    children.push(child);
    send('start', { program, args, options });
    return child;
  }
  return { node: windowsPath(node), path: windowsPath, start };
}
