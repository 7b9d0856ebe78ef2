// Keeps the provider away from any real cloud.
import { networkInterfaces } from 'node:os';
import { ZERO_ID } from './resource';
import type { StandIn } from './server';

export function assertLoopbackOnly(): void {
  if (Object.keys(networkInterfaces()).join() === 'lo') return;
  throw new Error('The provider is only run with loopback alone: start this through tools/oracle/isolated.sh.');
}

/** Points the provider at the stand-in. Add nothing inherited, so that no real credential or proxy gets in. */
export function standInEnvironment({ certificateFile, host }: StandIn): Record<string, string> {
  return {
    CHECKPOINT_DISABLE: '1',
    SSL_CERT_FILE: certificateFile,
    ARM_METADATA_HOSTNAME: host,
    ARM_SUBSCRIPTION_ID: ZERO_ID,
    ARM_TENANT_ID: ZERO_ID,
    ARM_CLIENT_ID: ZERO_ID,
    ARM_CLIENT_SECRET: 'stand-in',
    ARM_USE_MSI: 'false',
    ARM_USE_CLI: 'false',
    ARM_USE_OIDC: 'false',
    ARM_PROVIDER_ENHANCED_VALIDATION: 'false',
    ARM_RESOURCE_PROVIDER_REGISTRATIONS: 'none',
    GO_AZURE_SDK_SKIP_POLLING_DELAY: 'true',
  };
}
