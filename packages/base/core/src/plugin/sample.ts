/** What `fl new` knows of the project that it is to make. */
export interface SampleRequest {
  /** From the name of its folder. It has only lower-case letters, digits and hyphens, and starts with a letter. */
  readonly name: string;
  /** Whether it is to be layered over the game's data or another mod. */
  readonly hasBase: boolean;
}

/** Something for the author to do next. */
export interface NextStep {
  /** What it is for, as a sentence. */
  readonly purpose: string;
  /** The arguments of an `fl` command that is run in the new folder. */
  readonly command?: readonly string[] | undefined;
}

/** A new project. */
export interface SampleProject {
  /** By relative path. Strings are stored as UTF-8. fl adds the `fl.toml`. */
  readonly files: Readonly<Record<string, string | Uint8Array>>;
  readonly nextSteps?: readonly NextStep[] | undefined;
}

/** A small project to start from, for `fl new`. It should pass `fl check --strict`. */
export interface Sample {
  /** What the user types after `fl new`. */
  readonly id: string;
  /** What it makes, in a few words. */
  readonly title: string;
  create(request: SampleRequest): SampleProject;
}
