// Lets `npm start` and `npm test` work on a fresh clone. It is JavaScript because nothing is installed when it runs.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const manifestOf = (folder) => JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));

const isInstalled = ([name, version]) =>
  existsSync(`node_modules/${name}/package.json`) && manifestOf(`node_modules/${name}`).version === version;

if (!Object.entries(manifestOf('.').devDependencies).every(isInstalled)) {
  // A global install from git, such as pre-commit's, passes its own --global and --prefix down.
  const here = '--global=false --prefix=.';
  execSync(`npm install ${here} --include=dev --no-save --ignore-scripts --no-audit --no-fund`, { stdio: 'inherit' });
}
