// Eleventy ships no types. These are the parts that the site uses.
declare module '@11ty/eleventy' {
  export interface UserConfig {
    addTemplate(path: string, content: unknown, data?: object): void;
    setLibrary(extension: string, library: unknown): void;
    setTemplateFormats(extensions: string[]): void;
  }

  interface Options {
    quietMode: boolean;
    configPath: false;
    config(config: UserConfig): void;
  }

  export default class Eleventy {
    constructor(input: string, output: string, options: Options);
    disableLogger(): void;
    write(): Promise<unknown>;
  }
}
