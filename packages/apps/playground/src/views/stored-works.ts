import { fill, firstClick, h, icon } from '../dom';
import { discardWork, listWorks, type StoredWork } from '../storage/database';
import { tabWork } from '../storage/settings';
import { counted } from '../tally';
import { report } from './notices';

/** Lists the work that the browser has kept, on the first screen and under Open. What this tab shows is left out. */
export async function showStoredWorks(resume: (id: string) => void): Promise<void> {
  // Where storage is forbidden there is none, and the user is told at their first change.
  const works = (await listWorks().catch(() => [])).filter(({ id }) => id !== tabWork.get());
  const discard = ({ id, name }: StoredWork): void => {
    if (confirm(`Discard your changes to ${name}? This cannot be undone.`))
      discardWork(id).then(() => showStoredWorks(resume), report);
  };
  const row = (work: StoredWork): HTMLElement => {
    const { id, name, changedFiles, storedAt } = work;
    const time = new Date(storedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
    const label = `Discard the changes to ${name}`;
    return h(
      'li',
      {},
      h(
        'button',
        { onclick: () => resume(id) },
        h('strong', {}, name),
        h('small', {}, `${counted(changedFiles, 'file')} changed, ${time}`),
      ),
      h(
        'button',
        { className: 'quiet', ariaLabel: label, title: label, onclick: firstClick(() => discard(work)) },
        icon('close'),
      ),
    );
  };
  for (const section of document.querySelectorAll<HTMLElement>('.stored'))
    fill(section, works.length > 0 && [h('h2', {}, 'Continue your work'), h('ul', {}, works.map(row))]);
}
