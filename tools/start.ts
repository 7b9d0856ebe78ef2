// `npm start`, once the .vsix is built: prints the findings for examples/, then shows them in VS Code.
import { execFileSync, execSync } from 'node:child_process';
import which from 'which';
import { name, version } from '../package.json';

const vsix = `${name}-${version}.vsix`;

execFileSync(process.execPath, ['dist/server/main.js', 'check', 'examples', '--no-base', '--fail-on', 'never'], {
  stdio: 'inherit',
});

if (which.sync('code', { nothrow: true })) {
  console.log(`\nOpening examples/ in VS Code. To keep the extension: code --install-extension ${vsix}`);
  execSync(`code --extensionDevelopmentPath="${process.cwd()}" examples examples/capacity-reset/main.tf`);
} else {
  console.log(`\nBuilt ${vsix}. To install it, run "Extensions: Install from VSIX..." in VS Code's command palette.`);
}
