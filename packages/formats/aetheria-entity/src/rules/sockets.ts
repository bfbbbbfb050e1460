import { nearest, show } from '@fl/core/format';
import { groupBy } from '@fl/core/internal';
import type { EntityGraph, ObjectPart } from '../entity-graph';
import { checkFields, listed, NO_PACKAGE, type Report, requireFields, setting } from './fields';
import { describeObjectType } from './objects';

/** Those that the contract names. A provider may have others. */
const CATEGORIES = ['weapon', 'utility', 'radiator'];

function checkCategory(socket: ObjectPart, report: Report): void {
  const category = socket.get('socket.accepts');
  const suggestion =
    category === undefined || CATEGORIES.includes(category) ? undefined : nearest(category, CATEGORIES);
  if (suggestion === undefined) return;
  const message = `${socket.title} accepts ${show(category)}, so equipment of the category ${show(suggestion)} does not fit it.`;
  report.warning('aetheria/socket-accepts', socket.at('socket.accepts'), message, {
    suggestion,
    hint: `No change is needed if it is your own category. The standard ones are ${CATEGORIES.join(', ')}.`,
    fix: setting(socket, 'socket.accepts', suggestion, false),
  });
}

export function checkHardpoints(graph: EntityGraph, report: Report): void {
  const withGeometry = new Set(graph.withRole('visual').map(({ data }) => data.parent));
  for (const socket of graph.withRole('socket')) {
    if (socket.data.type !== 'EMPTY') {
      const message = `${socket.title} is ${describeObjectType(socket.data.type)}, but a hardpoint must be an Empty.`;
      report.error('aetheria/hardpoint-empty', socket.at('role'), message, {
        hint: 'Put an Empty where the equipment attaches, and give the mount\'s model the role "visual".',
      });
    }
    requireFields(report, 'aetheria/hardpoint-fields', socket, [
      'socket.kind',
      'socket.accepts',
      'socket.size',
      'socket.presentation_group',
      'region_id',
    ]);
    checkCategory(socket, report);

    const [variant] = graph.variantsOf(socket);
    if (variant && socket.written('socket.mount_standard') === undefined && !withGeometry.has(socket.name)) {
      const message = `${variant.title} selects ${socket.label}, which has no geometry, and no aetheria.socket.mount_standard to define its envelope. The import fails.`;
      report.error('aetheria/variant-presentable', socket.at('socket.mount_standard'), message, {
        hint: 'Add aetheria.socket.mount_standard under Custom Properties.',
      });
    } else requireFields(report, 'aetheria/hardpoint-fields', socket, ['socket.mount_standard']);
  }
}

function checkPort(graph: EntityGraph, port: ObjectPart, report: Report): void {
  const { type } = port.data;
  requireFields(report, 'aetheria/port-fields', port, ['port.kind', 'port.group_id']);
  checkFields(report, 'aetheria/port-sequence', port, ['port.sequence']);
  if (port.get('port.kind') === 'thruster') {
    requireFields(report, 'aetheria/thruster-flow-axis', port, ['port.flow_axis']);
    if (type === 'MESH' && graph.meshOf(port)?.faceCount !== 0) return;
    const what = type === 'MESH' ? 'a mesh without faces' : describeObjectType(type);
    const message = `aetheria.port.kind of ${port.label} is "thruster", but it is ${what}, so its exhaust has no surface to come from.`;
    report.error('aetheria/thruster-mesh', port.at('port.kind'), message, {
      hint: 'Make it a mesh that covers the nozzle.',
    });
  } else if (type !== 'EMPTY' && type !== 'MESH') {
    const message = `${port.title} is ${describeObjectType(type)}, but a port must be an Empty or a mesh.`;
    report.error('aetheria/port-fields', port.at('role'), message, { hint: 'Replace it with an Empty or a mesh.' });
  }
}

/** A bank is numbered over the whole family, so a variant that leaves ports out may have gaps. */
function checkBank(group: string, ports: readonly ObjectPart[], report: Report): void {
  const location = `port group ${show(group)}`;
  const [first] = ports.filter((port) => port.get('port.kind'));
  const otherKind = ports.find((port) => port.get('port.kind') && port.get('port.kind') !== first?.get('port.kind'));
  if (first && otherKind) {
    const message = `${otherKind.title} is a ${otherKind.get('port.kind')} port, but its aetheria.port.group_id ${show(group)} is a bank of ${first.get('port.kind')} ports.`;
    report.warning('aetheria/port-fields', otherKind.at('port.group_id'), message, {
      hint: 'Move it to another group, or change its kind.',
    });
  }

  const unnumbered = ports.filter((port) => port.written('port.sequence') === undefined);
  if (unnumbered.length === ports.length) {
    if (first?.get('port.kind') !== 'missile') return;
    const message = `The missile ports of ${location} have no aetheria.port.sequence, so their order is undefined.`;
    report.warning('aetheria/port-sequence', { path: first.at('port.sequence'), location }, message, {
      hint: 'Add aetheria.port.sequence to each port, counting from 0.',
    });
    return;
  }
  const numberOf = (port: ObjectPart): number | undefined => port.get('port.sequence');
  if (ports.filter((port) => numberOf(port) === undefined).length > unnumbered.length) return;
  const sorted = ports.toSorted((a, b) => (numberOf(a) ?? -1) - (numberOf(b) ?? -1));
  const stray = sorted.find((port, index) => numberOf(port) !== index);
  if (!stray) return;
  const found = listed(sorted.map((port) => `${numberOf(port) ?? 'none'} (${show(port.name)})`));
  const wanted = ports.length === 1 ? 'be 0' : `count from 0 to ${ports.length - 1}`;
  const message = `aetheria.port.sequence in ${location} must ${wanted}, but is ${found}. ${NO_PACKAGE}`;
  report.error('aetheria/port-sequence', { path: stray.at('port.sequence'), location }, message, {
    hint: 'Number the ports from 0, without gaps or repeats.',
  });
}

export function checkPorts(graph: EntityGraph, report: Report): void {
  const ports = graph.withRole('port');
  for (const port of ports) checkPort(graph, port, report);
  for (const [group, bank] of groupBy(ports, (port) => port.get('port.group_id'))) checkBank(group, bank, report);
}
