import { defineFormat, type FormatWith } from '@fl/core/format';
import { checkTopBlock, checkUnknownKeys, detectByBlock } from '../braces/rules';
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

/**
 * The format of `.tech` files, such as `MasterTechList.tech`. It can also draw the tree as SVG.
 *
 * @example
 * ```js
 * import { techTree } from '@fl/sots-data';
 *
 * const doc = techTree.parse('tech { name WEP_ROOT allows "WEP_Beam RP:900" } tech { name WEP_Beam }');
 * const [edge] = techTree.resolve(doc).edgesTo('WEP_Beam');
 * console.log(edge.from, edge.rp); // → WEP_ROOT 900
 * ```
 */
export const techTree: FormatWith<'stringify' | 'resolve' | 'symbols' | 'counts' | 'render', TechFile, TechTree> =
  defineFormat({
    id: 'sots-tech-tree',
    title: 'Sword of the Stars tech tree',
    extensions: ['.tech'],
    syntax: braceSyntax(shape),
    schema,
    idKeys: ['name', 'to'],
    detect: (file) => detectByBlock(file, 'tech'),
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
