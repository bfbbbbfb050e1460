const CREDIT_FILE =
  /(^|\/)(licen[cs]es?|unlicense|copying|copyright|notices?|credits|authors|contributors|attributions?|sources)([-_ ][\w -]*(\.\d+)*)?(\.(md|txt|rst|html?|pdf))?$/i;
const LICENCE_TEXTS = /^(REUSE\.toml$|licen[cs]es\/([^.]+|.+\.(txt|md|rst|html?|pdf))$)/i;
const SIDECAR = '.license';

const topFolder = (path: string): string => path.slice(0, path.indexOf('/') + 1);

/** Returns a test for the licences and credits of the shipped files. A folder that ships nothing gets no credits. */
export function creditsFor(shipped: ReadonlySet<string>): (path: string) => boolean {
  const folders = new Set(['', ...Array.from(shipped, topFolder)]);
  const isCredit = (path: string): boolean =>
    LICENCE_TEXTS.test(path) || (CREDIT_FILE.test(path) && folders.has(topFolder(path)));
  return (path) => {
    if (!path.endsWith(SIDECAR)) return isCredit(path);
    const licensed = path.slice(0, -SIDECAR.length);
    return shipped.has(licensed) || isCredit(licensed);
  };
}
