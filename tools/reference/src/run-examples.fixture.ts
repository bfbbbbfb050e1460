// Runs scripts one after another in this process, so that the libraries are loaded only once.
// The first argument is a JSON file with their paths. It is replaced by a list of what each script printed.
import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

const [listFile] = process.argv.slice(2);
const folder = process.cwd();
const outputs = [];
let output = '';

for (const stream of [process.stdout, process.stderr]) {
  stream.write = (text) => {
    output += text;
    return true;
  };
}

for (const script of JSON.parse(readFileSync(listFile, 'utf8'))) {
  output = '';
  process.exitCode = 0;
  process.chdir(folder);
  await import(pathToFileURL(script).href).catch((error) => console.error(error));
  if (process.exitCode) console.error(`The exit status is ${process.exitCode}.`);
  outputs.push(output);
}
writeFileSync(listFile, JSON.stringify(outputs));
process.exit(0);
