import type { Host } from '../host';
import { showMessage } from '../views/modal';
import { promptForName } from '../views/name-prompt';
import type { Question } from '../worker/assist';

export function goToDefinition(host: Host, question: Question): void {
  host.run(async (worker) => {
    const { path, span } = await worker.callPart('assist', 'definition', question);
    host.goTo(path, span);
  });
}

export function startRename(host: Host, question: Question): void {
  host.run(async (opened) => {
    const { kind, name } = await opened.callPart('assist', 'nameAt', question);
    promptForName(host, {
      title: `Rename the ${kind} ${name}`,
      label: 'New name',
      value: name,
      selected: { start: 0, end: name.length },
      hint: 'The name changes everywhere it is defined or used. Files and ids that are named after it change too.',
      verb: 'Rename',
      carryOut: (worker, to, isForced) => worker.callPart('assist', 'rename', question, to, isForced),
      onDone: ({ notes }) => notes.length > 0 && showMessage('Renamed, but check these places', notes, 'Close'),
    });
  });
}
