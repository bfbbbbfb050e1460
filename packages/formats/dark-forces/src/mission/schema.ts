import { type Infer, integer, list, optional, record, text } from '@fl/core/schema';

export const goalsField = record('The objectives of a Dark Forces level.', {
  goals: list(
    'The ways to complete the objectives.',
    record('One way to complete an objective.', {
      goal: integer("The objective's index on the PDA, starting at 0."),
      kind: text('ITEM for a pickup, or TRIG for a COMPLETE message of the INF.'),
      number: integer(
        'For TRIG, the number in the COMPLETE message. For ITEM: 0 PLANS, 1 PHRIK, 2 NAVA, 3 ITEM10, 4 DATATAPE, 5 DT_WEAPON or 6 PILE.',
      ),
    }),
  ),
});

export const levelListField = record('The missions of Dark Forces, or of a mod.', {
  levels: list(
    'The missions, in order. The game supports up to 14.',
    record('A mission. Its position in the list decides its music.', {
      title: text('The title in the menu. It cannot contain a comma.', { minLength: 1 }),
      stem: text('The name of its LEV, O, INF, GOL and CMP, without the extension.', { minLength: 1 }),
      paths: optional(
        text("Folder paths from the developers' computers. The game does not use them.", { minLength: 1 }),
      ),
    }),
  ),
});

export const textsField = record('The texts that Dark Forces shows at the top of the screen.', {
  version: text('The format version. The game loads only 1.0.'),
  texts: list(
    "The texts. A mod's file completely replaces the game's own.",
    record('One text.', {
      id: integer("The number that a trigger's TEXT line, or the game itself, uses for this text."),
      priority: integer('Decides which of two texts is shown.'),
      text: text('The text that the player sees: up to 80 characters, without quotes or #.'),
    }),
  ),
});

/** A GOL file, as it is written. */
export type LevelGoals = Infer<typeof goalsField>;
/** A JEDI.LVL file, as it is written. */
export type LevelList = Infer<typeof levelListField>;
/** A TEXT.MSG file, as it is written. */
export type GameTexts = Infer<typeof textsField>;
