/** A file for the parser under test. */
export interface ParserInput {
  bytes: Uint8Array;
  /** The bytes decoded; empty for a binary format. */
  text: string;
  /** A name that suits the file, with any folders. */
  path: string;
}

/** What a parser did with one file. */
export type Outcome =
  | { kind: 'accepted' /** `undefined` when it gives none. */; value?: unknown }
  | { kind: 'rejected' | 'crashed'; message: string }
  | { kind: 'hung' };

/** Runs a parser on one file, with a timeout in milliseconds. */
export type Runner = (input: ParserInput, milliseconds: number) => Promise<Outcome>;

/** The names that languages give to bugs in a program. A parser that means to reject a file raises none of these. */
const CRASH_PATTERNS = [
  /\b(Type|Range|Reference|Index|Key|Attribute|Name|ZeroDivision|Recursion|Assertion|Overflow|UnboundLocal|NoMethod|Memory)Error\b/,
  /\b(NullPointer|NullReference|\w*OutOf(Bounds|Range)|ClassCast|InvalidCast|Arithmetic)Exception\b/,
  /\b(StackOverflow|OutOfMemory|StopIteration)/,
  /\bpanicked at\b|^panic: |\b(Address|UndefinedBehavior|Memory)Sanitizer\b|attempt to (index|call) a /,
];

/** Whether a line of an error's report shows a crash. */
export function showsCrash(line: string): boolean {
  return CRASH_PATTERNS.some((pattern) => pattern.test(line));
}

/** Runs a function, which rejects a file by throwing. It can be given up on only while it waits. */
export function functionRunner(parse: (input: ParserInput) => unknown): Runner {
  const run = async (input: ParserInput): Promise<Outcome> => {
    try {
      return { kind: 'accepted', value: await parse(input) };
    } catch (error) {
      const isCrash = error instanceof Error && showsCrash(error.name);
      return { kind: isCrash ? 'crashed' : 'rejected', message: String(error).split('\n', 1).join() };
    }
  };
  return (input, milliseconds) =>
    new Promise((resolve) => {
      const timer = setTimeout(() => resolve({ kind: 'hung' }), milliseconds);
      void run(input).then((outcome) => {
        clearTimeout(timer);
        resolve(outcome);
      });
    });
}
