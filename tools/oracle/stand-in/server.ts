// The stand-in's HTTPS front: TLS, cloud metadata, tokens and the request log.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { diskEncryptionSets, disks, machineSizes, scaleSets, virtualMachines } from './compute';
import { agentPools, managedClusters } from './kubernetes';
import { loadBalancers, networkInterfaces, publicAddresses } from './network';
import { ZERO_ID, type Behaviour, type Resource } from './resource';
import { failure, ResourceStore, type Reply } from './resource-store';

const BEHAVIOURS = new Map<string, Behaviour<Resource<unknown>>>([
  ['virtualmachines', virtualMachines],
  ['virtualmachinescalesets', scaleSets],
  ['disks', disks],
  ['diskencryptionsets', diskEncryptionSets],
  ['networkinterfaces', networkInterfaces],
  ['publicipaddresses', publicAddresses],
  ['loadbalancers', loadBalancers],
  ['managedclusters', managedClusters],
  ['agentpools', agentPools],
]);

export interface Request {
  readonly method: string;
  readonly path: string;
}

export interface StandIn {
  readonly host: string;
  readonly certificateFile: string;
  /** Change a resource here to make it drift. */
  readonly store: ResourceStore;
  readonly requests: readonly Request[];
  close(): void;
}

function makeCertificate(keyFile: string, certificateFile: string): void {
  const options = 'req -x509 -nodes -days 1 -newkey ec -pkeyopt ec_paramgen_curve:P-256'.split(' ');
  const subject = ['-subj', '/CN=127.0.0.1', '-addext', 'subjectAltName=IP:127.0.0.1'];
  execFileSync('openssl', [...options, ...subject, '-keyout', keyFile, '-out', certificateFile], { stdio: 'pipe' });
}

function cloudMetadata(origin: string): object {
  return {
    name: 'StandIn',
    resourceManager: origin,
    microsoftGraphResourceId: origin,
    authentication: { loginEndpoint: origin, audiences: [origin], tenant: 'common', identityProvider: 'AAD' },
    suffixes: { storage: 'storage.invalid', keyVaultDns: 'vault.invalid' },
  };
}

function token(): object {
  const parts = [{ alg: 'none' }, { oid: ZERO_ID, tid: ZERO_ID, appid: ZERO_ID }];
  const encoded = parts.map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'));
  return { token_type: 'Bearer', expires_in: 86400, access_token: `${encoded.join('.')}.x` };
}

function answer(store: ResourceStore, { method, path }: Request, body: string, origin: string): Reply {
  if (path === '/metadata/endpoints') return [200, cloudMetadata(origin)];
  if (path.endsWith('/token')) return [200, token()];
  if (path === '/operation') return [200, { status: 'Succeeded' }];
  if (path.endsWith('/Microsoft.Compute/skus')) return [200, machineSizes(store)];
  try {
    return store.handle(method, path, body ? JSON.parse(body) : undefined);
  } catch (error) {
    // A 5xx would be retried for minutes; a 400 fails the case at once.
    return failure(400, 'StandInError', String(error));
  }
}

/** Starts a stand-in for Azure Resource Manager with an empty store. `folder` receives its certificate. */
export async function startStandIn(folder: string): Promise<StandIn> {
  const keyFile = join(folder, 'key.pem');
  const certificateFile = join(folder, 'certificate.pem');
  makeCertificate(keyFile, certificateFile);
  const server = createServer({ key: readFileSync(keyFile), cert: readFileSync(certificateFile) });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const store = new ResourceStore(BEHAVIOURS);
  const requests: Request[] = [];
  server.on('request', async (incoming, response) => {
    const { method = 'GET', url = '' } = incoming;
    const request = { method, path: decodeURIComponent(url.replace(/\?.*/, '')).replace(/\/+/g, '/') };
    const [status, body] = answer(store, request, await text(incoming), `https://${host}`);
    requests.push(request);
    const polling = status === 202 && { 'Azure-AsyncOperation': `https://${host}/operation`, 'Retry-After': '0' };
    response.writeHead(status, { 'Content-Type': 'application/json', ...polling });
    response.end(JSON.stringify(body ?? {}));
  });

  return { host, certificateFile, store, requests, close: () => server.close().closeAllConnections() };
}
