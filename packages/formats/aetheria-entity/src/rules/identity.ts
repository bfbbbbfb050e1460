import { entriesOf, nearest, setKey, show } from '@fl/core/format';
import { describeType } from '@fl/core/internal';
import type { Field } from '@fl/core/schema';
import { CONTRACT, PREFIX } from '../contract';
import type { EntityGraph } from '../entity-graph';
import { hasTypeOf, type Part } from '../part';
import { checkFields, NO_PACKAGE, propertiesIn, type Report, reportMissing, requireUnique, setting } from './fields';

function checkId(part: Part, report: Report): void {
  reportMissing(report, 'aetheria/id-present', part, ['id']);
  checkFields(report, 'aetheria/id-present', part, ['id']);
  const { id } = part;
  if (id === undefined) return;
  const corrected = id.toLowerCase().replace(/[^a-z0-9._/-]+/g, '-');
  if (corrected !== id) {
    report.error(
      'aetheria/id-syntax',
      part.at('id'),
      `aetheria.id of ${part.label} is ${show(id)}, which is not a valid id. ${NO_PACKAGE}`,
      {
        hint: 'Use only a-z, 0-9 and . _ / -',
        fix: setting(part, 'id', corrected, false),
      },
    );
  } else if (!/^[a-z0-9]/.test(id)) {
    const message = `aetheria.id of ${part.label} is ${show(id)}, but Aetheria's own validator rejects an id that starts with punctuation.`;
    report.warning('aetheria/id-syntax', part.at('id'), message, { hint: 'Start the id with a letter or a digit.' });
  }
}

function reportUnknown(part: Part, key: string, report: Report): void {
  const unused = Object.keys(CONTRACT[part.noun]).filter(
    (known) => !Object.hasOwn(part.data.properties, PREFIX + known),
  );
  const near = nearest(key.slice(PREFIX.length), unused);
  const suggestion = near && PREFIX + near;
  const message = `${show(key)} is not a known property of an Aetheria ${part.noun}, so it has no effect on ${part.label}.`;
  report.warning('aetheria/unknown-property', [...part.path, 'properties', key], message, {
    suggestion,
    hint: suggestion ? undefined : `Correct the name. If the property is your own, remove "${PREFIX}" from its name.`,
    ...(suggestion && {
      fix: {
        title: `Rename to ${suggestion}`,
        safe: false,
        recipe(draft) {
          setKey(propertiesIn(draft, part), suggestion, part.data.properties[key]);
          setKey(propertiesIn(draft, part), key, undefined);
        },
      },
    }),
  });
}

const JSON_TEXT = /^\s*(\{\s*["}].*|\[.*\])\s*$/s;

function checkTypes(part: Part, report: Report): void {
  const fields: Readonly<Record<string, Field>> = CONTRACT[part.noun];
  for (const [key, value] of entriesOf(part.data.properties)) {
    if (key !== 'aetheria' && !key.startsWith(PREFIX)) continue;
    const path = [...part.path, 'properties', key];
    const short = key.slice(PREFIX.length);
    const field = Object.hasOwn(fields, short) ? fields[short] : undefined;
    if (typeof value === 'string' && JSON_TEXT.test(value)) {
      report.error(
        'aetheria/property-type',
        path,
        `${show(key)} of ${part.label} contains JSON, which importers do not read.`,
        {
          hint: 'Store each value in a separate property of the right type.',
        },
      );
    } else if (!field) reportUnknown(part, key, report);
    else if (!hasTypeOf(field, value)) {
      const wanted = field.type === 'list' ? `${field.minLength} numbers` : describeType(field);
      report.error(
        'aetheria/property-type',
        path,
        `${key} of ${part.label} must be ${wanted}, but is ${show(value)}.`,
        {
          hint: 'Change its type with the gear button next to it under Custom Properties.',
        },
      );
    }
  }
}

export function checkIdentity(graph: EntityGraph, report: Report): void {
  const parts = graph.parts();
  for (const part of parts) {
    checkId(part, report);
    checkTypes(part, report);
  }
  requireUnique(report, 'aetheria/id-unique', parts, 'id');

  const users = new Map<unknown, string>();
  for (const object of graph.objects) {
    const bones = graph.bonesOf(object);
    const first = users.get(bones);
    if (bones.length > 0 && !first) users.set(bones, object.label);
    if (!first) continue;
    const message = `${object.title} shares its armature with ${first}, so each bone's aetheria.id is used twice.`;
    report.error('aetheria/id-unique', [...object.path, 'data'], message, {
      hint: 'Make the armature single-user, and give its bones new ids.',
    });
  }
}
