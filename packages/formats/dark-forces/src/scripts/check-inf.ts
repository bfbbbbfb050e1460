import { type Subject, show } from '@fl/core/format';
import type { LineReading, Report } from '@fl/tfem/internal';
import type { Code } from '../codes';
import { isNumericPosition } from '../references';
import type { LevelScripts } from '../schema';
import { SettingChecker } from './check-setting';
import { checkStops } from './check-stops';
import { isBare, obstacleIn, type Script, scriptsOf } from './classes';
import {
  CLASSES,
  ELEVATOR_MESSAGES,
  ELEVATOR_TYPES,
  ITEM_KINDS,
  ROTATING,
  type ScriptKind,
  SETTINGS,
  TELEPORTER_TYPES,
  TRIGGER_TYPES,
  WAITS,
} from './inf-words';
import { type Item, itemsOf } from './items';
import { describeObstacle } from './unread-lines';
import { bind, type Entry, entryFor, type Vocabulary } from './vocabulary';
import { contains, integerIn, type Line, partOf, startOf, type Word } from './words';

const MOST_ITEMS = 512;
const MOST_RELATED = 5;
const LOST = 'The game drops it, and the rest of its item.';
/** These start a note, or a line that has a diagnostic of its own. */
const NO_SETTINGS = /^(REM|SEQ|SEQEND|ITEM|LEVELNAME)$/;

const TYPES: Partial<Record<ScriptKind, { types: Vocabulary; otherwise: string }>> = {
  elevator: { types: ELEVATOR_TYPES, otherwise: LOST },
  teleporter: { types: TELEPORTER_TYPES, otherwise: 'The Force Engine crashes on its TARGET.' },
  'line trigger': { types: TRIGGER_TYPES, otherwise: 'The game makes it STANDARD.' },
};

const withArticle = (kind: string): string => `${kind === 'elevator' ? 'an' : 'a'} ${kind}`;

class ScriptChecker {
  readonly #report: Report<Code>;
  readonly #settings: SettingChecker;
  readonly #unread: ReadonlySet<number>;
  /** The first words of the triggers' messages that are written like an elevator's. */
  readonly #likeElevators: Word[] = [];

  constructor(report: Report<Code>, unread: ReadonlySet<number>) {
    this.#report = report;
    this.#settings = new SettingChecker(report);
    this.#unread = unread;
  }

  #unknown(word: Word, what: string, known: Vocabulary, outcome: string): void {
    const message = `${show(word.text)} is no ${what} that the game knows. ${outcome}`;
    this.#report.warning('dark-forces/unknown-class', word, message, this.#settings.advice(word, known));
  }

  item(item: Item, isLast: boolean): void {
    const { kind, name, wall } = item;
    if (!ITEM_KINDS.has(kind.upper)) this.#unknown(kind, 'kind of item', ITEM_KINDS, 'The game skips the item.');
    else if (kind.upper !== 'LEVEL' && (!name || (kind.upper === 'LINE' && !wall))) {
      const message = `The item has no ${name ? 'NUM' : 'NAME'}, so the game uses that of an earlier item.`;
      const hint = `Write it as: ITEM: ${kind.upper} NAME: sector${kind.upper === 'LINE' ? ' NUM: wall' : ''}`;
      this.#report.warning('dark-forces/bad-argument', kind, message, { hint });
    }
    if (isBare(item) && !isLast) {
      this.#report.warning(
        'dark-forces/lost-script',
        kind,
        'The item has no SEQ, so the game loses the next item too.',
        {
          hint: 'Delete this line, or add SEQ and SEQEND below it.',
        },
      );
    }
    const obstacle = obstacleIn(item);
    if (obstacle && !this.#unread.has(startOf(obstacle.line))) {
      const { message, hint } = describeObstacle(obstacle.wanted);
      this.#report.warning('dark-forces/lost-script', obstacle.line.words[0], message, { hint });
    }
  }

  script(script: Script): void {
    if (script.header) this.#header(script, script.header);
    for (const line of script.lines) {
      if (script.header && contains(line, 'CLASS')) this.#falseHeader(line);
      else if (script.kind && line.key && !NO_SETTINGS.test(line.key)) this.#setting(script, script.kind, line);
    }
  }

  #header({ kind, type }: Script, header: Line): void {
    const [name] = header.arguments;
    const isLine = kind === 'line trigger';
    const { types, otherwise = '' } = (kind && TYPES[kind]) ?? {};
    if (header.isGlued && (type || !isLine)) {
      this.#settings.glued(header, isLine ? 'makes a STANDARD trigger' : 'drops the rest of the item');
    } else if (isLine && name?.upper !== 'TRIGGER') {
      const message = 'A wall can have only triggers, so the game makes one of this.';
      const hint = 'Write TRIGGER, or move the script to a SECTOR item.';
      const isAnother = name && CLASSES.has(name.upper);
      this.#report[isAnother ? 'warning' : 'info']('dark-forces/misread-setting', name ?? header.words[0], message, {
        hint,
      });
    } else if (name && !CLASSES.has(name.upper)) this.#unknown(name, 'class', CLASSES, LOST);
    else if (!name || (types && !type && !isLine)) {
      const message = `The line lacks its ${name ? 'type' : 'class'}, so the game uses a word that is left over from an earlier line.`;
      this.#report.warning('dark-forces/bad-argument', header.words[0], message, {
        hint: 'Write it as: CLASS: class type',
      });
    } else if (types && type && !types.has(type.upper)) this.#unknown(type, `type of ${kind}`, types, otherwise);
  }

  #falseHeader({ words }: Line): void {
    const word = words.find(({ upper }) => upper.includes('CLASS')) ?? words[0];
    const message = 'The game starts a new class at any line that has CLASS in it, and so ends this script here.';
    this.#report.warning('dark-forces/lost-script', word, message, {
      hint: 'Use a name without CLASS in it. Only // and /* */ make a comment.',
    });
  }

  #setting(script: Script, kind: ScriptKind, line: Line): void {
    const entry = entryFor(SETTINGS[kind], line);
    if (!entry) {
      this.#foreign(script, kind, line);
      return;
    }
    this.#settings.arguments(line, entry);
    if (line.isGlued) return;
    if (line.key === 'MASTER') this.#settings.contradicted(line, /^(ON|TRUE|1)$/, 'starts the script turned off');
    else if (line.key === 'STOP') this.#stop(script, line);
    else if (line.key === 'MESSAGE') this.#message(entry, line);
    else if (kind === 'elevator' && /^(ENTITY|OBJECT)_MASK$/.test(line.key ?? '')) this.#entityMask(script, line);
  }

  #foreign({ lines }: Script, kind: ScriptKind, line: Line): void {
    const owners = Object.entries(SETTINGS).flatMap(([owner, settings]) => (entryFor(settings, line) ? owner : []));
    if (owners.length === 0) {
      this.#settings.unknownKey(line, SETTINGS[kind], withArticle(kind));
      return;
    }
    // Asking for silence where there is no sound loses nothing.
    if (line.key === 'SOUND' && /^\d/.test(line.arguments.at(-1)?.text ?? '')) return;
    const isSentTo = (other: Line): boolean =>
      other.key === 'MESSAGE' && other.arguments[1]?.upper === line.arguments[0]?.upper;
    // Some authors also name each target of an elevator's messages as its client.
    const isRedundant = line.key === 'CLIENT' && lines.some(isSentTo);
    const message = `The game ignores ${line.key} on ${withArticle(kind)}.`;
    this.#report[isRedundant ? 'info' : 'warning']('dark-forces/unknown-setting', line.words[0], message, {
      hint: `Only ${owners.map(withArticle).join(' or ')} has it.`,
    });
  }

  #stop({ type }: Script, { arguments: [position, wait] }: Line): void {
    if (position && isNumericPosition(position)) {
      const isRelative = position.text.startsWith('@');
      const number = partOf(position, isRelative ? 1 : 0);
      if (isRelative && ROTATING.has(type?.upper ?? '') && Number(number.text) !== 0) {
        const message = `The game reads ${show(position.text)} as 0 on an elevator that turns.`;
        this.#report.warning('dark-forces/misread-setting', position, message, { suggestion: number.text });
      } else this.#settings.number(number);
    }
    if (!wait || WAITS.has(wait.upper)) return;
    if (/^[-\d.]/.test(wait.text)) this.#settings.number(wait);
    else {
      const message = `${show(wait.text)} is no wait that the game knows. It repeats the last wait that it read.`;
      this.#report.warning('dark-forces/bad-argument', wait, message, this.#settings.advice(wait, WAITS));
    }
  }

  #message(entry: Entry, line: Line): void {
    const { argument, word } = bind(entry, line.arguments).find((each) => each.argument.type === 'message') ?? {};
    if (!word || !argument?.choices || argument.choices.has(word.upper)) return;
    if (ELEVATOR_MESSAGES.has(word.upper)) {
      const message = `Only an elevator can send ${word.upper}. The game sends M_TRIGGER instead.`;
      const hint = 'Send it from a stop of an elevator, or write M_TRIGGER if that does the job.';
      this.#report.warning('dark-forces/unknown-message', word, message, { hint });
      return;
    }
    if (argument.choices !== ELEVATOR_MESSAGES && /^\d/.test(word.text) && line.arguments.length > 1) {
      this.#likeElevators.push(word);
      return;
    }
    const message = `${show(word.text)} is no message that the game knows. It sends M_TRIGGER instead.`;
    const { suggestion } = this.#settings.advice(word, argument.choices);
    const hint = word.text.startsWith('(') ? 'Write a wall as name(wall), with no blank.' : undefined;
    this.#report.warning('dark-forces/unknown-message', word, message, { suggestion, hint });
  }

  /** An author who makes this mistake makes it everywhere, so it is reported once. */
  habits(): void {
    const [first, ...others] = this.#likeElevators;
    if (!first) return;
    const count = others.length > 0 ? ` ${others.length + 1} lines are written so.` : '';
    const message = `A trigger's message has no stop and no target, so the game sends M_TRIGGER instead.${count}`;
    this.#report.warning('dark-forces/unknown-message', first, message, {
      hint: 'Write only the message and its arguments. CLIENT names the target.',
      related: others.slice(0, MOST_RELATED).map((where) => ({ where, message: 'Here too.' })),
    });
  }

  #entityMask({ lines }: Script, line: Line): void {
    const [mask] = line.arguments;
    if (!mask || mask.text.startsWith('*')) return;
    const eventMask = lines.findLast(({ key }) => key === 'EVENT_MASK');
    const isUndone = eventMask && (startOf(eventMask) > startOf(line) || eventMask.arguments[0]?.text === mask.text);
    const effect = isUndone ? 'has no effect' : `sets the EVENT_MASK to ${integerIn(mask)} instead`;
    this.#report[isUndone ? 'info' : 'warning'](
      'dark-forces/misread-setting',
      mask,
      `On an elevator, ${line.key} ${effect}.`,
      {
        hint: 'To choose who sets it off, use a trigger that sends it a message.',
      },
    );
  }
}

export function checkScripts(subject: Subject<LevelScripts, LineReading>, report: Report<Code>): void {
  const { version, items: written = [] } = subject.value;
  if (version !== undefined && Number.parseFloat(version) !== 1) {
    const message = `The game loads only INF 1.0, and this is ${show(version)}, so the level has no scripts.`;
    report.error('dark-forces/wrong-version', ['version'], message, { suggestion: '1.0' });
  }
  if (written.length > MOST_ITEMS) {
    const message = `The original game has room for ${MOST_ITEMS} items, and the file has ${written.length}.`;
    report.warning('dark-forces/engine-limit', ['items', MOST_ITEMS], message, {
      hint: 'Merge or remove some, or require The Force Engine.',
    });
  }
  const items = itemsOf(subject);
  const scripts = items.flatMap(scriptsOf);
  const checker = new ScriptChecker(report, new Set(subject.document.unread.map(({ start }) => start)));
  for (const item of items) checker.item(item, item === items.at(-1));
  for (const script of scripts) checker.script(script);
  checker.habits();
  checkStops(scripts, report);
}
