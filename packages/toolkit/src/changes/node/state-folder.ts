import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';

function stateHome(): string {
  const { XDG_STATE_HOME, LOCALAPPDATA } = process.env;
  // The XDG specification has a relative path ignored. It would also put the journal inside a mod.
  if (XDG_STATE_HOME && isAbsolute(XDG_STATE_HOME)) return XDG_STATE_HOME;
  if (process.platform === 'win32') return LOCALAPPDATA ?? join(homedir(), 'AppData', 'Local');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support');
  return join(homedir(), '.local', 'state');
}

/** Where fl keeps what it remembers for this user. */
export function stateFolder(): string {
  return join(stateHome(), 'fl');
}
