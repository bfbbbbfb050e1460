import { recogniseAcrossCopies } from '../across-copies';
import { shortenMessage } from '../text/shorten-message';
import { formatPath, type Path } from './path';

/** A value cannot be written as asked. The document that it was asked of is unchanged. */
export class EditError extends Error {
  static {
    recogniseAcrossCopies(EditError, 'EditError');
  }

  override name = 'EditError';
  /** Where in the value the trouble is. */
  readonly path: Path;
  /** Why it cannot be written, without the path. */
  readonly reason: string;

  constructor(path: Path, reason: string) {
    super(shortenMessage(`Cannot write ${formatPath(path) || 'the document'}: ${reason}`));
    this.path = path;
    this.reason = shortenMessage(reason);
  }
}
