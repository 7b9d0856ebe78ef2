import assert from 'node:assert/strict';
import { azurermReader } from '../../server/src/azurerm/attributes';
import { selectRelease } from '../../server/src/azurerm/releases';
import type { Forecast } from '../../server/src/forecast/change';
import { forecast, type Baseline } from '../../server/src/forecast/forecast';
import { configure, type ConfigureOptions } from '../../server/src/terraform/configuration';
import { ModuleLoader } from '../../server/src/terraform/loader';
import type { EditCase, Files } from './edit-cases';
import { memoryFiles, ROOT } from './memory-files';

export function forecastAgainst(baseline: Baseline, after: Files, inputs: ConfigureOptions = {}): Forecast {
  const loader = new ModuleLoader(memoryFiles(after));
  const readAttribute = azurermReader(() => release);
  const configuration = configure(loader, ROOT, { ...inputs, readAttribute });
  const release = selectRelease(configuration, loader);
  return forecast({ configuration, release }, loader, baseline, inputs);
}

export function forecastEdit(before: Files, after: Files, inputs: ConfigureOptions = {}): Forecast {
  return forecastAgainst({ kind: 'files', loader: new ModuleLoader(memoryFiles(before)) }, after, inputs);
}

/** Every resource has the action and disruption that real Terraform and the real provider gave it. */
export function assertRecordedOutcome({ changes, gaps }: Forecast, { expect }: Pick<EditCase, 'expect'>): void {
  const summarise = (entries) =>
    Object.fromEntries(
      entries
        .filter(([, { action, disruption }]) => action !== 'no-op' || disruption !== 'none')
        // That a new VM fails on a disk that the old one left behind is the business of a rule.
        .map(([address, { action, disruption, fails }]) => [
          address,
          { action, disruption, fails: !!fails && !(action === 'replace' && fails === 'apply') },
        ]),
    );
  assert.deepEqual(summarise(changes.map((change) => [change.address, change])), summarise(Object.entries(expect)));
  assert.deepEqual(
    gaps.filter(({ reason }) => !reason.startsWith('Terraform stopped with an error')),
    [],
  );
}
