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
const LOST = 'The game drops this script and the rest of its item.';
/** These start a note, or a line that has a diagnostic of its own. */
const NO_SETTINGS = /^(REM|SEQ|SEQEND|ITEM|LEVELNAME)$/;

const TYPES: Partial<Record<ScriptKind, { types: Vocabulary; otherwise: string }>> = {
  elevator: { types: ELEVATOR_TYPES, otherwise: LOST },
  teleporter: { types: TELEPORTER_TYPES, otherwise: 'The Force Engine crashes when it reads the TARGET line.' },
  'line trigger': { types: TRIGGER_TYPES, otherwise: 'The game uses STANDARD instead.' },
};

const withArticle = (kind: string): string => `${kind === 'elevator' ? 'an' : 'a'} ${kind}`;

class ScriptChecker {
  readonly #report: Report<Code>;
  readonly #settings: SettingChecker;
  readonly #unread: ReadonlySet<number>;
  /** The first words of the triggers' messages that are written like an elevator's. */
  readonly #elevatorStyleMessages: Word[] = [];

  constructor(report: Report<Code>, unread: ReadonlySet<number>) {
    this.#report = report;
    this.#settings = new SettingChecker(report);
    this.#unread = unread;
  }

  #unknown(word: Word, what: string, known: Vocabulary, outcome: string): void {
    const message = `Unknown ${what} ${show(word.text)}. ${outcome}`;
    this.#report.warning('dark-forces/unknown-class', word, message, this.#settings.advice(word, known));
  }

  item(item: Item, isLast: boolean): void {
    const { kind, name, wall } = item;
    if (!ITEM_KINDS.has(kind.upper)) this.#unknown(kind, 'item kind', ITEM_KINDS, 'The game skips the item.');
    else if (kind.upper !== 'LEVEL' && (!name || (kind.upper === 'LINE' && !wall))) {
      const message = `The item has no ${name ? 'NUM' : 'NAME'}, so the game reuses the one from an earlier item.`;
      const hint = `Write it as: ITEM: ${kind.upper} NAME: sector${kind.upper === 'LINE' ? ' NUM: wall' : ''}`;
      this.#report.warning('dark-forces/bad-argument', kind, message, { hint });
    }
    if (isBare(item) && !isLast) {
      this.#report.warning(
        'dark-forces/lost-script',
        kind,
        'The item has no SEQ, so the game also skips the next item.',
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
      if (script.header && contains(line, 'CLASS')) this.#accidentalClass(line);
      else if (script.kind && line.key && !NO_SETTINGS.test(line.key)) this.#setting(script, script.kind, line);
    }
  }

  #header({ kind, type }: Script, header: Line): void {
    const [name] = header.arguments;
    const isLine = kind === 'line trigger';
    const { types, otherwise = '' } = (kind && TYPES[kind]) ?? {};
    if (header.isMissingSpace && (type || !isLine)) {
      this.#settings.missingSpace(header, isLine ? 'creates a STANDARD trigger' : 'drops the rest of the item');
    } else if (isLine && name?.upper !== 'TRIGGER') {
      const message = 'A wall can have only triggers, so the game reads this script as a trigger.';
      const hint = 'Write TRIGGER, or move the script to a SECTOR item.';
      const isAnother = name && CLASSES.has(name.upper);
      this.#report[isAnother ? 'warning' : 'info']('dark-forces/misread-setting', name ?? header.words[0], message, {
        hint,
      });
    } else if (name && !CLASSES.has(name.upper)) this.#unknown(name, 'class', CLASSES, LOST);
    else if (!name || (types && !type && !isLine)) {
      const message = `The ${name ? 'type' : 'class'} is missing, so the game uses a word left over from an earlier line.`;
      this.#report.warning('dark-forces/bad-argument', header.words[0], message, {
        hint: 'Write it as: CLASS: class type',
      });
    } else if (types && type && !types.has(type.upper)) this.#unknown(type, `${kind} type`, types, otherwise);
  }

  #accidentalClass({ words }: Line): void {
    const word = words.find(({ upper }) => upper.includes('CLASS')) ?? words[0];
    const message = 'The game starts a new class at any line that contains CLASS, so it ends this script here.';
    this.#report.warning('dark-forces/lost-script', word, message, {
      hint: 'Use a name that does not contain CLASS. If this line is a comment, start it with //.',
    });
  }

  #setting(script: Script, kind: ScriptKind, line: Line): void {
    const entry = entryFor(SETTINGS[kind], line);
    if (!entry) {
      this.#settingOfOtherClass(script, kind, line);
      return;
    }
    this.#settings.arguments(line, entry);
    if (line.isMissingSpace) return;
    if (line.key === 'MASTER') this.#settings.contradicted(line, /^(ON|TRUE|1)$/, 'starts the script turned off');
    else if (line.key === 'STOP') this.#stop(script, line);
    else if (line.key === 'MESSAGE') this.#message(entry, line);
    else if (kind === 'elevator' && /^(ENTITY|OBJECT)_MASK$/.test(line.key ?? '')) this.#entityMask(script, line);
  }

  #settingOfOtherClass({ lines }: Script, kind: ScriptKind, line: Line): void {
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
      hint: `Delete the line, or move it to ${owners.map(withArticle).join(' or ')}.`,
    });
  }

  #stop({ type }: Script, { arguments: [position, wait] }: Line): void {
    if (position && isNumericPosition(position)) {
      const isRelative = position.text.startsWith('@');
      const number = partOf(position, isRelative ? 1 : 0);
      if (isRelative && ROTATING.has(type?.upper ?? '') && Number(number.text) !== 0) {
        const message = `The game reads ${show(position.text)} as 0 on a rotating elevator.`;
        this.#report.warning('dark-forces/misread-setting', position, message, { suggestion: number.text });
      } else this.#settings.number(number);
    }
    if (!wait || WAITS.has(wait.upper)) return;
    if (/^[-\d.]/.test(wait.text)) this.#settings.number(wait);
    else {
      const message = `Unknown wait ${show(wait.text)}. The game reuses the last wait that it read.`;
      this.#report.warning('dark-forces/bad-argument', wait, message, this.#settings.advice(wait, WAITS));
    }
  }

  #message(entry: Entry, line: Line): void {
    const { argument, word } = bind(entry, line.arguments).find((each) => each.argument.type === 'message') ?? {};
    if (!word || !argument?.choices || argument.choices.has(word.upper)) return;
    if (ELEVATOR_MESSAGES.has(word.upper)) {
      const message = `Only an elevator can send ${word.upper}. The game sends M_TRIGGER instead.`;
      const hint = 'Send it from a stop of an elevator. Or write M_TRIGGER, if that is enough.';
      this.#report.warning('dark-forces/unknown-message', word, message, { hint });
      return;
    }
    if (argument.choices !== ELEVATOR_MESSAGES && /^\d/.test(word.text) && line.arguments.length > 1) {
      this.#elevatorStyleMessages.push(word);
      return;
    }
    const message = `Unknown message ${show(word.text)}. The game sends M_TRIGGER instead.`;
    const advice = this.#settings.advice(word, argument.choices);
    const hint = word.text.startsWith('(') ? 'Write a wall as name(wall), without a space.' : advice.hint;
    this.#report.warning('dark-forces/unknown-message', word, message, { ...advice, hint });
  }

  /** An author who makes this mistake makes it everywhere, so it is reported once. */
  reportElevatorStyleMessages(): void {
    const [first, ...others] = this.#elevatorStyleMessages;
    if (!first) return;
    const count = others.length > 0 ? ` ${others.length + 1} lines have this mistake.` : '';
    const message = `A trigger's MESSAGE takes no stop number or target, but this one starts with a number. The game sends M_TRIGGER instead.${count}`;
    this.#report.warning('dark-forces/unknown-message', first, message, {
      hint: 'Write only the message and its arguments. Name the target in a CLIENT line.',
      related: others.slice(0, MOST_RELATED).map((where) => ({ where, message: 'The same mistake is here.' })),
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
        hint: 'To choose who can activate the elevator, use a trigger that sends it a message.',
      },
    );
  }
}

export function checkScripts(subject: Subject<LevelScripts, LineReading>, report: Report<Code>): void {
  const { version, items: written = [] } = subject.value;
  if (version !== undefined && Number.parseFloat(version) !== 1) {
    const message = `The version is ${show(version)}, but the game loads only INF 1.0. The level will have no scripts.`;
    report.error('dark-forces/wrong-version', ['version'], message, { suggestion: '1.0' });
  }
  if (written.length > MOST_ITEMS) {
    const message = `The file has ${written.length} items, but the original game supports only ${MOST_ITEMS}.`;
    report.warning('dark-forces/engine-limit', ['items', MOST_ITEMS], message, {
      hint: 'Merge or remove some items, or tell players that the level needs The Force Engine.',
    });
  }
  const items = itemsOf(subject);
  const scripts = items.flatMap(scriptsOf);
  const checker = new ScriptChecker(report, new Set(subject.document.unread.map(({ start }) => start)));
  for (const item of items) checker.item(item, item === items.at(-1));
  for (const script of scripts) checker.script(script);
  checker.reportElevatorStyleMessages();
  checkStops(scripts, report);
}
