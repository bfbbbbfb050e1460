import assert from 'node:assert/strict';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Consumer } from './consumer';

/** For each game: a value to change, and where its file is in the release. */
const EDITS = [
  {
    game: 'fighters-legacy',
    file: 'weapons/swift_gun.toml',
    path: 'load.rounds',
    output: 'pack.tar.gz',
    inside: 'my-fighters-legacy/',
  },
  { game: 'sots', file: 'Weapons/bal_popgun.weapon', path: 'weapon.cost', output: 'mod.gob', inside: '' },
  { game: 'dark-forces', file: 'SECBASE.LEV', path: 'sectors[0].ambient', output: 'level.zip', inside: 'SECBASE.GOB/' },
  {
    game: 'enigma',
    file: 'missions/my-enigma/first-patrol.ems',
    path: 'mission.points',
    output: 'missions.zip',
    inside: '',
  },
];

/** Takes each game from an empty folder, through an edit, to a release that has the edit and no secret. */
export function useNewAndBuild(consumer: Consumer): void {
  for (const { game, file, path, output, inside } of EDITS) {
    const project = `my-${game}`;
    consumer.fl('new', game, project);
    consumer.fl('set', `${project}/${file}`, `${path}=17`);
    consumer.fl('check', project, '--strict');
    consumer.write(`${project}/.env`, 'TOKEN=1');

    const { files } = JSON.parse(consumer.fl('build', project, '-o', output, '--format', 'json'));
    assert.ok(files.includes(file) && !files.includes('.env'), `${output} has ${files}`);
    assert.match(consumer.fl('check', output, '--strict'), /Checked [1-9]\d* files?: 0 errors/);
    assert.equal(consumer.fl('get', `${output}/${inside}${file}`, path).trim(), '17');

    // From a copy, so that the release does not come from the cache.
    cpSync(join(consumer.root, project), join(consumer.root, 'copy', project), { recursive: true });
    consumer.fl('build', `copy/${project}`, '-o', `again/${output}`);
    assert.deepEqual(readFileSync(join(consumer.root, 'again', output)), readFileSync(join(consumer.root, output)));
  }
}
