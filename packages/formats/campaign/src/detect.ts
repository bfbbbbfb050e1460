/** The game's own tests: it recognises the three kinds of YAML file by a key at the start of a line. */
export const TEMPLATE_MARK = /^template[ \t]*:/m;
export const CAMPAIGN_MARK = /^(?:dynamic|story)[ \t]*:/m;
