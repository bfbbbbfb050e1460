import { Confidence, defineFormat, type FormatWith } from '@fl/core/format';
import { checkTopBlock, checkUnknownKeys, startsWithBlock } from '../braces/rules';
import { shapeOf } from '../braces/shape';
import { braceSyntax } from '../braces/syntax';
import { allowsString } from './allows';
import { diagramOf } from './diagram';
import { checkMeaning } from './meaning';
import { render } from './render';
import { resolve, type TechTree } from './resolve';
import { checkEdges, checkOwnLinks } from './rules';
import { edge, root, schema, type TechFile } from './schema';
import { symbols } from './symbols';

const shape = shapeOf(root, new Map([[edge, allowsString]]));

/** A `.tech` file, such as `MasterTechList.tech`. */
export const techTree: FormatWith<'stringify' | 'resolve' | 'symbols' | 'counts' | 'render', TechFile, TechTree> =
  defineFormat({
    id: 'sots-tech-tree',
    title: 'Sword of the Stars tech tree',
    extensions: ['.tech'],
    syntax: braceSyntax(shape),
    schema,
    idKeys: ['name', 'to'],
    detect: (file) =>
      file.name ? Confidence.certain : startsWithBlock(file.text, 'tech') ? Confidence.content : Confidence.none,
    check(subject, report) {
      checkTopBlock(subject, 'tech', report);
      checkUnknownKeys(subject, shape, report);
      checkEdges(subject, report);
      checkOwnLinks(subject, report);
      checkMeaning(subject, report);
    },
    symbols,
    resolve,
    counts(subject) {
      const { techs, edges, groups } = resolve(subject);
      return { techs: techs.length, edges: edges.length, groups: Object.keys(groups).length };
    },
    render: (subject, options) => render(diagramOf(subject.document, resolve(subject), options)),
  });
