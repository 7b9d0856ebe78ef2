import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { run } from '../../../server/src/cli/run';
import { stopEditors, TestEditor } from '../../support/lsp-client';
import { writeRuleExamples } from '../../support/rule-examples';
import { AUTOSCALE, PROVIDER, SCALE_SET } from '../../support/scale-sets';
import { tempFolder, writeFiles } from '../../support/temp-folder';
import { until } from '../../support/until';

const SEVERITIES = [undefined, 'error', 'warning', 'information', 'hint'];

const caller = (sku: string) => `${PROVIDER}module "web" {\n  source = "../web"\n  sku    = "${sku}"\n}\n`;

describe('the editor and the command line', () => {
  after(stopEditors);

  it('give the same findings for the same files', async () => {
    const folder = tempFolder({
      '.tf-lifeguard.json': '{ "rules": { "legacy-resource": "error" } }',
      'web/main.tf': SCALE_SET + AUTOSCALE,
      'dev/main.tf': caller('Standard_B2s'),
      'prod/main.tf': caller('Standard_D2s_v5'),
    });
    const names = [...writeRuleExamples(folder), 'dev/main.tf', 'prod/main.tf', 'web/main.tf'];
    writeFiles(folder, { 'prod/main.tf': caller('Standard_D4s_v5') });

    let printed = '';
    const stdout = { write: (text) => (printed += text) };
    await run(['check', '--format', 'json'], { cwd: folder, env: {}, stdout, stderr: process.stderr });
    const expected = JSON.parse(printed)
      .findings.map(({ file, rule, severity, message, range: { start, end } }) =>
        [file, rule, severity, start.line, start.column, end.line, end.column, message].join(' '),
      )
      .sort();
    assert.ok(expected.length > names.length);

    const editor = await TestEditor.start(folder);
    for (const name of names) await editor.open(name);
    const shown = () =>
      names
        .flatMap((name) =>
          editor
            .diagnosticsOf(name)
            .map(({ code, severity, message, range: { start, end } }) =>
              [
                name,
                code,
                SEVERITIES[severity],
                start.line + 1,
                start.character + 1,
                end.line + 1,
                end.character + 1,
                message,
              ].join(' '),
            ),
        )
        .sort();
    await until(() => isDeepStrictEqual(shown(), expected)).catch(() => assert.deepEqual(shown(), expected));
  });
});
