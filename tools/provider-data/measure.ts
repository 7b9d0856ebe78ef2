// Measures every resource type of a provider binary.
import { mkdtempSync, rmSync } from 'node:fs';
import { networkInterfaces, tmpdir } from 'node:os';
import { join } from 'node:path';
import { inRange } from '../../server/src/terraform/constraints';
import { ZERO_ID } from '../oracle/stand-in/resource';
import { type StandIn, startStandIn } from '../oracle/stand-in/server';
import { Plugin } from './plugin';
import { Probe } from './probe';
import type { Finding, Findings } from './schema';

/** Older releases are measured unconfigured: the stand-in is made for the way that these sign in. */
const CONFIGURABLE = { from: '4.0' };

export async function measure(release: string, binary: string, only?: RegExp): Promise<Findings> {
  if (Object.keys(networkInterfaces()).join() !== 'lo') {
    throw new Error('The provider is only run with loopback alone: use `npm run provider-data`.');
  }
  const home = mkdtempSync(join(tmpdir(), 'probe-'));
  const azure = await startStandIn(home);
  const plugin = new Plugin(binary, environment(home, azure));
  try {
    const errors = inRange(release, CONFIGURABLE) ? await plugin.configure() : [];
    if (errors.length > 0) throw new Error(`The provider refused the stand-in: ${errors.join('; ')}`);
    const resources = [...(await plugin.resources())].filter(([type]) => only?.test(type) ?? true);
    const findings = new Map<string, Map<string, Finding>>();
    for (const [type, fields] of resources) {
      console.error(`${findings.size + 1}/${resources.length} ${type}`);
      findings.set(type, await new Probe(plugin, type, fields).run());
    }
    return findings;
  } finally {
    plugin.stop();
    azure.close();
    rmSync(home, { recursive: true, force: true });
  }
}

/** Built from nothing, so that no real credential is inherited. */
function environment(home: string, azure: StandIn): NodeJS.ProcessEnv {
  return {
    HOME: home,
    TMPDIR: home,
    GOGC: '400',
    TF_LOG_SDK: 'off',
    CHECKPOINT_DISABLE: '1',
    SSL_CERT_FILE: azure.certificateFile,
    ARM_METADATA_HOSTNAME: azure.host,
    ARM_SUBSCRIPTION_ID: ZERO_ID,
    ARM_TENANT_ID: ZERO_ID,
    ARM_CLIENT_ID: ZERO_ID,
    ARM_CLIENT_SECRET: 'stand-in',
    ARM_USE_MSI: 'false',
    ARM_USE_CLI: 'false',
    ARM_USE_OIDC: 'false',
    ARM_PROVIDER_ENHANCED_VALIDATION: 'false',
    ARM_RESOURCE_PROVIDER_REGISTRATIONS: 'none',
  };
}
