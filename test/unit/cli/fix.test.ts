import assert from 'node:assert/strict';
import { chmodSync } from 'node:fs';
import { findingsOf, lifeguard } from '../../support/command-line';
import { Project } from '../../support/project';
import { AUTOSCALE, AUTOSCALED, PROVIDER, SCALE_SET, under } from '../../support/scale-sets';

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

  it('fixes a shared module only if callers outside the given folder need it too', async () => {
    const call = `${PROVIDER}module "set" {\n  source = "../set"\n}\n`;
    const scaled = call + AUTOSCALE.replace(/azurerm_linux.*/, 'module.set.id');
    const module = `${SCALE_SET}output "id" {\n  value = azurerm_linux_virtual_machine_scale_set.app.id\n}\n`;
    const fixedWith = async (dev) => {
      const project = new Project({ 'set/main.tf': module, 'prod/main.tf': scaled, 'dev/main.tf': dev });
      await lifeguard(project, 'check prod --fix');
      return project.read('set/main.tf').includes('ignore_changes');
    };
    assert.deepEqual([await fixedWith(call), await fixedWith(scaled)], [false, true]);
  });

  it('converts count to for_each only with --unsafe-fixes', async () => {
    const disks = 'resource "azurerm_managed_disk" "a" {\n  count = length(var.l)\n  name  = var.l[count.index]\n}\n';
    const project = new Project({ 'main.tf': `${PROVIDER}variable "l" {\n  default = ["a", "b"]\n}\n${disks}` });
    assert.match((await lifeguard(project, 'check --fix')).stdout, /--unsafe-fixes\): Convert count to for_each/);
    await lifeguard(project, 'check --fix --unsafe-fixes');
    assert.match(project.read('main.tf'), /for_each = toset\(var\.l\)[^]*to += azurerm_managed_disk\.a\["b"\]/);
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
