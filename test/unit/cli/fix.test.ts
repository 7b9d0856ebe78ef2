import assert from 'node:assert/strict';
import { chmodSync } from 'node:fs';
import { findingsOf, lifeguard } from '../../support/command-line';
import { Project } from '../../support/project';
import { AUTOSCALED, SCALE_SET, under } from '../../support/scale-sets';

const FIXED = SCALE_SET.replace('= 2\n', '= 2\n\n  lifecycle {\n    ignore_changes = [instances]\n  }\n');

describe('check --fix', () => {
  it('applies the safe fixes once, and reports what is left', async () => {
    const project = new Project(AUTOSCALED);
    const { code, stdout, stderr } = await lifeguard(project, 'check --fix --fail-on warning');
    assert.deepEqual([code, stderr], [0, 'Fixed capacity-drift in main.tf.\nFixed 1 finding, changing 1 file.\n']);
    assert.match(stdout, /^main\.tf:8:\d+: information manual-upgrade-reimages/);
    assert.deepEqual([project.read('main.tf'), project.read('provider.tf')], [FIXED, AUTOSCALED['provider.tf']]);
    assert.match((await lifeguard(project, 'check --fix')).stderr, /^Fixed 0 findings/);
  });

  it('keeps a BOM and CRLF', async () => {
    const asOnWindows = (text: string) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
    const project = new Project({ ...AUTOSCALED, 'main.tf': asOnWindows(SCALE_SET) });
    await lifeguard(project, 'check --fix');
    assert.equal(project.read('main.tf'), asOnWindows(FIXED));
  });

  it('adds the other fixes on request, for the rules named', async () => {
    const project = new Project(AUTOSCALED);
    assert.deepEqual(await findingsOf(project, '--fix --unsafe-fixes --only manual-upgrade-reimages'), []);
    assert.match(project.read('provider.tf'), /reimage_on_manual_upgrade += false/);
    assert.equal(project.read('main.tf'), SCALE_SET);
  });

  it("leaves a read-only file and one that doesn't parse, says so, and fixes the others", async () => {
    const broken = `${SCALE_SET}\nresource "other_thing" "a" {\n  a = 1 2\n}\n`;
    const project = new Project({
      ...under('a', AUTOSCALED),
      ...under('b', AUTOSCALED),
      ...under('c', { ...AUTOSCALED, 'main.tf': broken }),
    });
    chmodSync(project.path('a/main.tf'), 0o444);
    const { code, stderr } = await lifeguard(project, 'check --fix');
    assert.match(stderr, /a\/main\.tf was not fixed: it is read-only/);
    assert.match(stderr, /c\/main\.tf was not fixed: it would not parse/);
    assert.deepEqual(
      [code, ...['a', 'b', 'c'].map((name) => project.read(`${name}/main.tf`))],
      [2, SCALE_SET, FIXED, broken],
    );
  });
});

describe('check --diff', () => {
  it('writes nothing, and prints a patch that git applies', async () => {
    const project = Project.inGit(AUTOSCALED);
    const { stdout } = await lifeguard(project, 'check --fix --diff');
    assert.equal(project.read('main.tf'), SCALE_SET);
    project.write({ patch: stdout });
    project.git('apply', 'patch');
    assert.equal(project.read('main.tf'), FIXED);
  });

  it('masks a secret in a context line', async () => {
    const project = new Project({
      ...AUTOSCALED,
      'main.tf': SCALE_SET.replace('= 2\n', '= 2\n  admin_password = "hunter2"\n'),
    });
    const { stdout } = await lifeguard(project, 'check --diff');
    assert.match(stdout, /^ {3}admin_password = .?\(sensitive\)/m);
    assert.doesNotMatch(stdout, /hunter2/);
  });
});
