import { EditError, type TextEdit } from '@fl/core';
import { applyEdits, type Change, type Syntax, textCodec } from '@fl/core/format';
import { yamlSyntax } from '@fl/yaml';
import { headerOf } from './placeholders';
import { schema } from './schema';

const yaml = yamlSyntax(schema, {
  holes: true,
  inlineKeys: ['time', 'wind', 'anchor', 'target_area', 'ingress', 'opfor', 'player_flight'],
});

/** A new key copies its neighbours, but the game finds a header only by a line that starts with `template:`. */
function requireFindableHeader(text: string, edits: readonly TextEdit[], change: Change): void {
  if (change.kind !== 'record' || !change.added.includes('template')) return;
  if (headerOf(applyEdits(text, edits)).end > 0) return;
  throw new EditError(['template'], 'the game cannot find a header among keys that are indented, quoted or in braces.');
}

/** YAML with placeholders. The game cuts out the header and fills the placeholders as plain text, before its reader sees any of it. */
export const syntax: Syntax<string> = {
  ...yaml,
  codec: textCodec({ encoding: 'utf-8', byteOrderMark: 'warning', otherEncoding: 'warning', loneReturn: 'warning' }),
  read(text, context) {
    const reading = yaml.read(text, context);
    return (
      reading && {
        ...reading,
        write(change) {
          const edits = reading.write(change);
          requireFindableHeader(text, edits as readonly TextEdit[], change);
          return edits;
        },
      }
    );
  },
};
