import type { Candidate } from '@fl/core';
import { Confidence, defineFormat, type FormatWith } from '@fl/core/format';
import { yamlSyntax } from '@fl/yaml';
import { renderMission } from './picture/render';
import { type FilledMission, resolveMission } from './resolve';
import { check } from './rules';
import { type Mission, schema } from './schema';
import { symbolsInPhrases } from './symbols';

const MISSION_KEYS = /^["']?(?:map|layer|time|wind|sides|objects|triggers)["']?[ \t]*:/gm;
const ENOUGH_KEYS = 3;

function detect({ text, path }: Candidate): number {
  // Campaigns and templates share the folder and many of the keys.
  if (/^(?:template|dynamic|story)[ \t]*:/m.test(text)) return Confidence.none;
  const isInFolder = /(^|\/)missions\//i.test(path);
  if (new Set(text.match(MISSION_KEYS)).size >= ENOUGH_KEYS)
    return isInFolder ? Confidence.certain : Confidence.content;
  return isInFolder ? Confidence.place : Confidence.none;
}

/** A Fighters Legacy mission: `missions/*.yaml`. */
export const mission: FormatWith<'stringify' | 'resolve' | 'symbols' | 'counts' | 'render', Mission, FilledMission> =
  defineFormat({
    id: 'mission',
    title: 'Fighters Legacy mission',
    extensions: ['.yaml', '.yml'],
    syntax: yamlSyntax(schema, { inlineKeys: ['time', 'wind', 'anchor'] }),
    schema,
    idKeys: ['id', 'on'],
    detect,
    check,
    symbols: symbolsInPhrases,
    resolve: (subject) => resolveMission(subject) as FilledMission,
    render: ({ value }) => renderMission(value),
    counts: ({ value }) => ({
      sides: value.sides?.length ?? 0,
      objects: value.objects?.length ?? 0,
      players: value.objects?.filter((object) => object?.player).length ?? 0,
      triggers: value.triggers?.length ?? 0,
      zones: value.airspace_zones?.length ?? 0,
      shots: value.cameras?.shots?.length ?? 0,
    }),
  });
