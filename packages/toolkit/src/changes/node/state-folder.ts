import { devNull, homedir, userInfo } from 'node:os';
import { isAbsolute, join } from 'node:path';

/** `HOME` may be empty, and a user in a container may have no home at all. */
export function home(): string {
  try {
    return isAbsolute(homedir()) ? homedir() : userInfo().homedir;
  } catch {
    // No folder can be made below it, so commands say that they keep no journal.
    return devNull;
  }
}

function stateHome(): string {
  const { XDG_STATE_HOME, LOCALAPPDATA } = process.env;
  // The XDG specification says to ignore a relative path. It would also put the journal inside a mod.
  if (XDG_STATE_HOME && isAbsolute(XDG_STATE_HOME)) return XDG_STATE_HOME;
  if (process.platform === 'win32') return LOCALAPPDATA || join(home(), 'AppData', 'Local');
  if (process.platform === 'darwin') return join(home(), 'Library', 'Application Support');
  return join(home(), '.local', 'state');
}

/** The user's state folder, which contains the journal and the build history. */
export function stateFolder(): string {
  return join(stateHome(), 'fl');
}
