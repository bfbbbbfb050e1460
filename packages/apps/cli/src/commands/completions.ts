import { Argument, Command, Option } from 'commander';
import type { Commands } from '../command-module';
import { complete } from '../completion';
import { examples } from '../help';
import { addPluginOption } from '../plugins';
import type { Terminal } from '../terminal';

// Each script asks fl for the words, so it stays correct after an update. The word being typed is passed separately,
// after an `=`, because PowerShell drops an empty argument.
const SCRIPTS: Readonly<Record<string, string>> = {
  bash: `_fl() {
  local IFS=$'\\n'
  COMPREPLY=($("$1" completions bash "--typed=$2" -- "\${COMP_WORDS[@]:1:COMP_CWORD-1}" 2>/dev/null))
}
complete -o default -F _fl fl`,
  zsh: `_fl() {
  local -a found
  found=(\${(f)"$("\${words[1]}" completions zsh "--typed=\${words[CURRENT]}" -- "\${(@)words[2,CURRENT-1]}" 2>/dev/null)"})
  if (( \${#found} )); then compadd -- "\${found[@]}"; else _files; fi
}
compdef _fl fl`,
  powershell: `Register-ArgumentCompleter -Native -CommandName fl, fl.exe -ScriptBlock {
  param($typed, $line, $cursor)
  $before = @($line.CommandElements | Select-Object -Skip 1 |
    Where-Object { $_.Extent.EndOffset -lt $cursor } | ForEach-Object { $_.Extent.Text })
  $program = Get-Command $line.GetCommandName() -CommandType Application | Select-Object -First 1
  & $program completions powershell "--typed=$typed" '--' @before
}`,
};

/** A program with the commands that these words could be about. */
async function programFor(words: readonly string[], terminal: Terminal, commands: Commands): Promise<Command> {
  const program = new Command('fl');
  addPluginOption(program);
  const isNamed = Object.hasOwn(commands, words[0] ?? '');
  for (const [name, load] of Object.entries(commands))
    if (!isNamed || name === words[0]) (await load()).register(program, terminal, commands);
  return program;
}

export function register(program: Command, terminal: Terminal, commands: Commands): void {
  program
    .command('completions')
    .summary('print a tab-completion script for your shell')
    .description("Print a script that lets your shell complete fl's commands and options when you press Tab.")
    .usage('<shell>')
    .addArgument(new Argument('<shell>', 'your shell').choices(Object.keys(SCRIPTS)))
    .addOption(new Option('--typed <word>').hideHelp())
    .allowExcessArguments()
    .addHelpText(
      'after',
      examples(
        'source <(fl completions bash)',
        'source <(fl completions zsh)',
        'fl.exe completions powershell | Out-String | Invoke-Expression',
      ),
    )
    .action(async (shell: string, { typed }: { typed?: string }, command: Command) => {
      if (typed === undefined) return terminal.print(SCRIPTS[shell] ?? '');
      const before = command.args.slice(1);
      for (const word of await complete(await programFor(before, terminal, commands), [...before, typed]))
        terminal.print(word);
    });
}
