import { recogniseAcrossCopies } from '../across-copies';
import { shortenMessage } from '../text/shorten-message';
import { formatPath, type Path } from './path';

/** An edit cannot be written. The document is unchanged. */
export class EditError extends Error {
  static {
    recogniseAcrossCopies(EditError, 'EditError');
  }

  override name = 'EditError';
  /** The path of the value that cannot be written. */
  readonly path: Path;
  /** Why it cannot be written, without the path. */
  readonly reason: string;

  constructor(path: Path, reason: string) {
    super(shortenMessage(`Cannot write ${formatPath(path) || 'the document'}: ${reason}`));
    this.path = path;
    this.reason = shortenMessage(reason);
  }
}
