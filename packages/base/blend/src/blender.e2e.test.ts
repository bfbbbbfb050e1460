import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { corpus, hasCorpus, samples } from '../../../../test-corpus.fixture';
import { parse } from './index';

const skiff = parse(readFileSync(`${samples}/aetheria/skiff.blend`));

describe('a real Blender', () => {
  const blender = (...args) =>
    spawnSync('blender', ['--background', '--factory-startup', ...args], { encoding: 'utf8' });
  const DUMP = `
import bpy, json
def plain(value):
    if isinstance(value, bytes): return value.hex()
    if isinstance(value, list): return [plain(item) for item in value]
    if hasattr(value, "to_list"): return value.to_list()
    if hasattr(value, "to_dict"): return own(value)
    return value.name if isinstance(value, bpy.types.ID) else value
def own(owner): return {key: plain(owner[key]) for key in owner.keys()}
kinds = {kind: getattr(bpy.data, kind) for kind in ("collections", "objects", "meshes", "materials", "images", "actions")}
kinds["bones"] = [bone for armature in bpy.data.armatures for bone in armature.bones]
print("DUMP" + json.dumps({kind: {item.name: own(item) for item in items} for kind, items in kinds.items()}))
`;
  const KINDS = ['collections', 'objects', 'meshes', 'materials', 'images', 'actions'];
  const ownersIn = (file) => ({
    ...Object.fromEntries(KINDS.map((kind) => [kind, file[kind]])),
    bones: file.armatures.flatMap(({ bones }) => [...bones]),
  });

  function seenIn(bytes, skip) {
    const folder = mkdtempSync(join(tmpdir(), 'fl-blend-'));
    onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
    writeFileSync(join(folder, 'edited.blend'), bytes);
    writeFileSync(join(folder, 'dump.py'), DUMP);
    const run = blender(join(folder, 'edited.blend'), '--python-exit-code', '1', '--python', join(folder, 'dump.py'));
    skip(run.error?.code === 'ENOENT', 'blender is not on the path');
    expect(run.status, run.stdout + run.stderr).toBe(0);
    return JSON.parse(/^DUMP(.*)/m.exec(run.stdout)[1]);
  }

  const added = { note: 'Größe ✓', count: -7, ratio: 0.1, ints: [1, 2], reals: [0.5], rows: [{ x: 1 }, { x: 'two' }] };
  const expectEditsSeen = (document, skip) => {
    const expected = {};
    const edited = document.edit((file) => {
      for (const [kind, owners] of Object.entries(ownersIn(file))) {
        expected[kind] = {};
        for (const owner of owners) {
          const own = owner.properties;
          for (const key of ['aetheria.role', 'raw', 'link']) delete own[key];
          Object.assign(own, { 'aetheria.id': `a-longer-id/${owner.name}` }, added);
          if ('aetheria.lod' in own) own['aetheria.lod'] = 'now text';
          if ('aetheria.joint.limit_max' in own) own['aetheria.joint.limit_max'] = 12.5;
          expected[kind][owner.name] = JSON.parse(JSON.stringify(own));
        }
      }
    });
    expect(seenIn(edited.bytes(), skip)).toEqual(expected);
  };

  it('sees properties that were set, added and removed on every kind of owner', ({ skip }) =>
    expectEditsSeen(skiff, skip));

  it.skipIf(!hasCorpus)('sees them where they had tooltips and ranges', ({ skip }) =>
    expectEditsSeen(parse(readFileSync(`${corpus}/aetheria/sampler-3.4.blend`)), skip),
  );
});
