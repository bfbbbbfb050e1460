import type { Subject, SymbolPlan } from '@fl/core/format';
import type { Entity } from './schema';

const LUA_BOT = 'lua:';

/** The scripts that seats name as `lua:<script>`. The schema gives all other symbols. */
export function botScripts({ value: { crew = [] } }: Subject<Entity>): SymbolPlan[] {
  return crew.flatMap((seat, index): SymbolPlan[] => {
    const bot = seat?.bot;
    if (!bot?.startsWith(LUA_BOT)) return [];
    return [
      {
        role: 'reference',
        kind: 'script',
        name: bot.slice(LUA_BOT.length),
        path: ['crew', index, 'bot'],
        within: [LUA_BOT.length, bot.length],
      },
    ];
  });
}
