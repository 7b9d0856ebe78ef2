import assert from 'node:assert/strict';
import { observe } from '../../tools/oracle/observe';
import { refactoringCases } from '../support/refactor';
import { assertNoErrors, withWorkspace } from '../support/terraform';

describe('refactorings in Terraform', () => {
  const cases = refactoringCases();
  const original = Object.assign({}, ...cases.map(({ before }) => before));
  let outcomes, moved, calls, unformatted, outputsBefore, outputsAfter, replanned;

  before(() =>
    withWorkspace(async (workspace) => {
      const outputs = () => JSON.parse(workspace.stateFile()).outputs;
      await workspace.load(original);
      assertNoErrors(await workspace.apply());
      outputsBefore = outputs();

      await workspace.load(Object.assign({}, ...cases.map(({ before, refactor }) => refactor(before))));
      unformatted = await workspace.unformatted();
      const plan = await workspace.plan();
      assertNoErrors(plan.errors);
      const earlier = workspace.azure.requests.length;
      assertNoErrors(await workspace.applyPlan());
      calls = workspace.azure.requests.slice(earlier);
      outcomes = [...observe(plan.changes, calls, workspace.azure.store)];
      moved = plan.changes.filter((change) => 'previous_address' in change).map(({ address }) => address);
      outputsAfter = outputs();
      replanned = await workspace.plan();
    }),
  );

  const addressesWith = (...actions) =>
    outcomes.filter(([, { action }]) => actions.includes(action)).map(([address]) => address);

  it('creates, replaces and destroys nothing', () => {
    assert.deepEqual(addressesWith('create', 'replace', 'delete'), []);
  });

  it('restarts, reimages and deletes nothing in Azure', () => {
    const disturbing = calls.filter(({ method }) => method === 'DELETE' || method === 'POST');
    assert.deepEqual(
      disturbing.filter(({ path }) => path.includes('Microsoft.Compute')).map(({ path }) => path),
      [],
    );
  });

  it('moves every instance that was renamed or keyed', () => {
    assert.equal(moved.length, 26);
  });

  it('adopts every legacy machine that it forgets', () => {
    const forgotten = addressesWith('forget');
    const adopted = addressesWith('import', 'update').map((address) => address.replace(/_(linux|windows)_/, '_'));
    assert.equal(forgotten.length, 9);
    assert.deepEqual(
      forgotten.filter((address) => !adopted.includes(address)),
      [],
    );
  });

  it('keeps the value of every output', () => {
    const values = (outputs) => Object.entries(outputs).map(([name, { value }]) => [name, value]);
    assert.deepEqual(values(outputsAfter), values(outputsBefore));
  });

  it('leaves nothing to do after one apply', () => {
    assertNoErrors(replanned.errors);
    const pending = replanned.changes.filter(({ change }) => change.actions[0] !== 'no-op');
    assert.deepEqual(
      pending.map(({ address }) => address),
      [],
    );
  });

  it('writes what terraform fmt would', () => assert.deepEqual(unformatted, []));
});
