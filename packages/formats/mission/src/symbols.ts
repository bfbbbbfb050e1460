import type { Path } from '@fl/core';
import type { Subject, SymbolPlan } from '@fl/core/format';
import { readAction, readAi, readCondition, type Word } from './phrases';
import type { Mission } from './schema';

const LUA_BOT = 'lua:';

/** The names inside `on`, `do`, `ai` and `bot` strings. */
export function symbolsInPhrases({ value, document }: Subject<Mission>): SymbolPlan[] {
  const symbols: SymbolPlan[] = [];
  const use = (kind: string, path: Path, word: Word | undefined, scope?: string): void => {
    if (word?.text)
      symbols.push({
        role: 'reference',
        kind,
        name: word.text,
        path,
        within: word.within,
        ...(scope !== undefined && { scope }),
      });
  };
  for (const [index, object] of value.objects?.entries() ?? []) {
    if (object?.ai) use('script', ['objects', index, 'ai'], readAi(object.ai)?.script);
    for (const [rank, seat] of object?.crew?.seats?.entries() ?? []) {
      const bot = seat?.bot;
      if (!bot?.startsWith(LUA_BOT)) continue;
      use('script', ['objects', index, 'crew', 'seats', rank, 'bot'], {
        text: bot.slice(LUA_BOT.length),
        within: [LUA_BOT.length, bot.length],
      });
    }
  }
  for (const [index, trigger] of value.triggers?.entries() ?? []) {
    const condition = readCondition(trigger?.on ?? '');
    if (condition?.kind === 'destroy') use('object', ['triggers', index, 'on'], condition.argument, document.path);
    const action = readAction(trigger?.do ?? '');
    const path = ['triggers', index, 'do'];
    use('airport', path, action?.airport);
    use('entity', path, action?.entity);
    use('side', path, action?.side, document.path);
  }
  return symbols;
}
