// Runs under Wine, as plain JavaScript, and starts programs for the tests. Starting `wine` for each would be slower,
// and Node cannot use the streams that it would inherit. Each line on the socket is a message in JSON.
import { spawn } from 'node:child_process';
import { connect } from 'node:net';
import { createInterface } from 'node:readline';

const socket = connect({ port: Number(process.argv[2]), host: '127.0.0.1', noDelay: true });
const children = new Map();
const send = (message) => socket.write(`${JSON.stringify(message)}\n`);

function start(id, { program, args, options }) {
  const child = spawn(program, args, { ...options, env: { ...process.env, ...options.env } });
  children.set(id, child);
  for (const stream of ['stdout', 'stderr'])
    child[stream].on('data', (bytes) => send({ id, stream, data: bytes.toString('base64') }));
  child.stdin.on('error', () => {});
  child.on('error', (error) => send({ id, stream: 'stderr', data: Buffer.from(error.message).toString('base64') }));
  child.on('close', (status) => send({ id, status }));
}

for await (const line of createInterface(socket)) {
  const { id, verb, ...details } = JSON.parse(line);
  if (verb === 'start') start(id, details);
  else if (verb === 'write') children.get(id).stdin.write(Buffer.from(details.data, 'base64'));
  else if (verb === 'end') children.get(id).stdin.end();
  else if (verb === 'kill') children.get(id).kill();
}
