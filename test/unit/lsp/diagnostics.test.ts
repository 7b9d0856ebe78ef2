import assert from 'node:assert/strict';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { mock } from 'node:test';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { Workspace } from '../../../server/src/host/workspace';
import { rulesOf, stopEditors, TestEditor } from '../../support/lsp-client';
import { AUTOSCALE, AUTOSCALED, PROVIDER, SCALE_SET, under } from '../../support/scale-sets';
import { tempFolder, writeFiles } from '../../support/temp-folder';
import { until } from '../../support/until';

const STANDING = ['capacity-drift', 'manual-upgrade-reimages'];

describe('diagnostics', () => {
  afterEach(stopEditors);
  afterEach(() => mock.restoreAll());

  it('are pushed to a client with no capabilities, with the rule and its page', async () => {
    const editor = await TestEditor.start(tempFolder(AUTOSCALED));
    assert.deepEqual(rulesOf(await editor.open('main.tf')), STANDING);
    const drift = await editor.sees('main.tf', 'capacity-drift');
    assert.equal(drift.severity, 2);
    assert.deepEqual(drift.range.start, editor.rangeOf('main.tf', 'instances').start);
    assert.match(readFileSync(fileURLToPath(drift.codeDescription.href), 'utf8'), /^# capacity-drift/);
    assert.match(drift.relatedInformation[0].location.uri, /autoscale\.tf$/);
    assert.deepEqual(
      new Set(editor.received.map(({ method }) => method)),
      new Set(['textDocument/publishDiagnostics']),
    );
  });

  it('appear in files that are not open, after those of the edited file, and go again', async () => {
    const editor = await TestEditor.start(tempFolder(AUTOSCALED));
    assert.deepEqual(await editor.open('autoscale.tf'), []);
    await editor.sees('main.tf', 'capacity-drift');
    const from = editor.received.length;
    await editor.edit('autoscale.tf', AUTOSCALE, '');
    await editor.seesNo('main.tf', 'capacity-drift');
    assert.deepEqual(
      editor.publications(from).map(({ uri, version }) => [uri.split('/').at(-1), version]),
      [
        ['autoscale.tf', 2],
        ['main.tf', undefined],
      ],
    );
  });

  it('are not sent again for another file whose findings are the same', async () => {
    const editor = await TestEditor.start(tempFolder(AUTOSCALED));
    await editor.open('provider.tf');
    await editor.sees('main.tf', 'capacity-drift');
    const from = editor.received.length;
    await editor.edit('provider.tf', PROVIDER, `${PROVIDER}# a comment\n`);
    await editor.edit('provider.tf', 'a comment', 'another');
    assert.deepEqual(new Set(editor.publications(from).map(({ uri }) => uri)), new Set([editor.uriOf('provider.tf')]));
  });

  it('are made once for edits that are queued together', async () => {
    const editor = await TestEditor.start(tempFolder(AUTOSCALED));
    await editor.open('main.tf');
    const from = editor.received.length;
    for (let count = 2; count < 30; count++) void editor.type('main.tf', `= ${count}`, `= ${count + 1}`);
    await editor.edit('main.tf', '= 30', '= 31');
    assert.deepEqual(
      editor.publications(from).map(({ version }) => version),
      [30],
    );
  });

  it('return to those of the saved text when an edited file is closed', async () => {
    const editor = await TestEditor.start(tempFolder(AUTOSCALED));
    await editor.open('main.tf');
    assert.deepEqual(rulesOf(await editor.edit('main.tf', 'instances = 2', 'lifecycle { ignore_changes = all }')), []);
    await editor.close('main.tf');
    await editor.sees('main.tf', 'capacity-drift');
  });

  it('go with a file that was never saved', async () => {
    const editor = await TestEditor.start(tempFolder());
    assert.deepEqual(rulesOf(await editor.open('new/main.tf', SCALE_SET)), ['capacity-unguarded']);
    await editor.close('new/main.tf');
    await editor.seesNo('new/main.tf', 'capacity-unguarded');
  });

  it('follow an edit of a module in another workspace folder', async () => {
    const caller = `${PROVIDER}module "web" {\n  source = "../web"\n}\n`;
    const folder = tempFolder({ 'prod/main.tf': caller, 'web/main.tf': SCALE_SET + AUTOSCALE });
    const workspaceFolders = ['prod', 'web'].map((name) => ({ name, uri: pathToFileURL(join(folder, name)).href }));
    const editor = await TestEditor.start(folder, { workspaceFolders });
    await editor.open('prod/main.tf');
    assert.deepEqual(rulesOf(await editor.open('web/main.tf')), STANDING);
    const diagnostics = await editor.edit('web/main.tf', '= 2', '= 2\n  lifecycle { ignore_changes = [instances] }');
    assert.deepEqual(rulesOf(diagnostics), ['manual-upgrade-reimages']);
  });

  it('need no workspace folder, and then go when the file is closed', async () => {
    const editor = await TestEditor.start(tempFolder(AUTOSCALED), { rootUri: null });
    assert.deepEqual(rulesOf(await editor.open('main.tf')), STANDING);
    await editor.close('main.tf');
    await editor.seesNo('main.tf', 'capacity-drift');
  });

  it('follow files that are created and deleted on disk', async () => {
    const folder = tempFolder({ 'main.tf': SCALE_SET });
    const editor = await TestEditor.start(folder);
    assert.deepEqual(rulesOf(await editor.open('main.tf')), ['capacity-unguarded']);
    writeFiles(folder, { 'autoscale.tf': AUTOSCALE });
    await editor.changedOnDisk('autoscale.tf');
    await editor.sees('main.tf', 'capacity-drift');
    rmSync(join(folder, 'autoscale.tf'));
    await editor.changedOnDisk('autoscale.tf');
    await editor.seesNo('main.tf', 'capacity-drift');
  });

  it('follow the disk for a client that reports no file events', async () => {
    const folder = tempFolder({ 'main.tf': SCALE_SET });
    const editor = await TestEditor.start(folder);
    await editor.open('main.tf');
    writeFiles(folder, { 'autoscale.tf': AUTOSCALE });
    await editor.sees('main.tf', 'capacity-drift');
  });

  it('are cleared for a module that is deleted', async () => {
    const folder = tempFolder(under('app', AUTOSCALED));
    const editor = await TestEditor.start(folder);
    await editor.open('app/main.tf');
    await editor.close('app/main.tf');
    rmSync(join(folder, 'app'), { recursive: true });
    await editor.changedOnDisk('app');
    await editor.seesNo('app/main.tf', 'capacity-drift');
  });

  it('are made once in a module that two roots share', async () => {
    const caller = { 'main.tf': `${PROVIDER}module "web" {\n  source = "../web"\n}\n` };
    const shared = { 'main.tf': SCALE_SET, 'autoscale.tf': AUTOSCALE };
    const editor = await TestEditor.start(
      tempFolder({ ...under('dev', caller), ...under('prod', caller), ...under('web', shared) }),
    );
    await editor.open('dev/main.tf');
    await editor.open('prod/main.tf');
    assert.deepEqual(rulesOf(await editor.open('web/main.tf')), STANDING);
  });

  it('follow workspace folders that come and go', async () => {
    const editor = await TestEditor.start(tempFolder({ ...under('a', AUTOSCALED), ...under('b', AUTOSCALED) }), {
      rootUri: null,
    });
    const folders = ['a', 'b'].map((name) => ({ name, uri: editor.uriOf(name) }));
    await editor.notify('workspace/didChangeWorkspaceFolders', { event: { added: folders, removed: [] } });
    for (const name of ['a/main.tf', 'b/main.tf']) {
      await editor.open(name);
      await editor.close(name);
    }
    await editor.notify('workspace/didChangeWorkspaceFolders', { event: { added: [], removed: [folders[0]] } });
    await editor.seesNo('a/main.tf', 'capacity-drift');
    assert.deepEqual(rulesOf(editor.diagnosticsOf('b/main.tf')), STANDING);
  });

  it('cover modules that were never opened, on request', async () => {
    const editor = await TestEditor.start(tempFolder({ ...under('a', AUTOSCALED), ...under('b', AUTOSCALED) }));
    await editor.request('workspace/executeCommand', { command: 'tfLifeguard.checkAll' });
    await editor.sees('a/main.tf', 'capacity-drift');
    await editor.sees('b/main.tf', 'capacity-drift');
  });

  it('name a mistake in the settings file, and obey it once it is mended', async () => {
    const name = '.tf-lifeguard.json';
    const editor = await TestEditor.start(
      tempFolder({ ...AUTOSCALED, [name]: '{ "rules": { "capacity-drif": "off" } }' }),
    );
    await editor.open('main.tf');
    const mistake = await until(() => editor.diagnosticsOf(name)[0]);
    assert.match(mistake.message, /capacity-drif/);
    await editor.open(name);
    assert.deepEqual(await editor.edit(name, 'drif', 'drift'), []);
    await editor.seesNo('main.tf', 'capacity-drift');
  });

  it('ignore documents that are not files', async () => {
    const editor = await TestEditor.start(tempFolder(AUTOSCALED));
    const uri = editor.uriOf('main.tf').replace('file:', 'git:');
    await editor.notify('textDocument/didOpen', {
      textDocument: { uri, languageId: 'terraform', version: 1, text: '' },
    });
    assert.equal(
      await editor.request('textDocument/hover', { textDocument: { uri }, position: { line: 0, character: 0 } }),
      null,
    );
    await editor.open('provider.tf');
    await editor.sees('main.tf', 'capacity-drift');
    assert.ok(editor.publications().every((publication) => publication.uri.startsWith('file:')));
  });

  for (const uri of ['file:///c%3A/My%20Infra/main.tf', 'file:///C:/My%20Infra/m%C3%BCn/main.tf']) {
    it(`are sent under the client's own spelling of ${uri}`, async () => {
      const editor = await TestEditor.start(tempFolder(), { rootUri: uri.replace('/main.tf', '') });
      const [drift] = await editor.open('main.tf', SCALE_SET + AUTOSCALE, uri);
      assert.equal(drift.code, 'capacity-drift');
      assert.equal(drift.relatedInformation[0].location.uri, uri);
    });
  }

  it('are in the right place after a byte order mark, CRLF and an emoji', async () => {
    const editor = await TestEditor.start(tempFolder());
    const text = `\uFEFF${SCALE_SET.replace('  instances', '  /* 🛟 */ instances')}`.replaceAll('\n', '\r\n');
    const [finding] = await editor.open('main.tf', text);
    assert.deepEqual(finding.range.start, editor.rangeOf('main.tf', 'instances').start);
  });

  it('say so when an analysis fails, and recover', async () => {
    const editor = await TestEditor.start(tempFolder(AUTOSCALED));
    await editor.open('main.tf');
    mock.method(Workspace.prototype, 'analyse', () => assert.fail('out of order'));
    const [failure, ...rest] = await editor.edit('main.tf', '= 2', '= 3');
    assert.deepEqual(
      [failure.severity, failure.message, rest],
      [1, 'This module could not be analysed: out of order', []],
    );
    mock.restoreAll();
    assert.deepEqual(rulesOf(await editor.edit('main.tf', '= 3', '= 4')), STANDING);
  });
});
