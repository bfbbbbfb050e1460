import { Argument, type Command } from 'commander';

/** The list of examples at the end of a help text. */
export function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  ${line}`).join('\n')}`;
}

/**
 * Names and describes the arguments of a command that receives them as one list and splits it itself. Commander cannot
 * parse a form such as `<file...> [path]`.
 */
export function showArguments(command: Command, descriptions: Readonly<Record<string, string>>): Command {
  const shown = Object.entries(descriptions).map(([name, description]) => new Argument(name, description));
  return command
    .usage(['[options]', ...Object.keys(descriptions)].join(' '))
    .configureHelp({ ...command.configureHelp(), visibleArguments: () => shown });
}

const FOOTER = `
Run "fl COMMAND --help" for the options and examples of a command.

Exit status:
  0  success
  1  the data has errors or differences, or fl refused an edit
  2  fl could not run the command`;

/** Sets up `fl --help`. Commands that are added afterwards inherit the layout. */
export function addProgramHelp(program: Command): void {
  program
    .description('Check, convert and edit game data. fl changes only what you ask it to change.')
    .helpOption('-h, --help', 'show this help')
    .configureHelp({ showGlobalOptions: true, subcommandTerm: (command) => command.name() })
    .showHelpAfterError('Add --help for usage and examples.')
    .addHelpText(
      'after',
      examples(
        'fl check my-pack',
        'fl set weapons/dart.toml load.weight_lb=200',
        'fl convert weapons/dart.toml dart.json',
      ),
    )
    .addHelpText('after', FOOTER);
}
