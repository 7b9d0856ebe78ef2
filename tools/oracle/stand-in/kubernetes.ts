// What the stand-in assumes about AKS: a cluster lists the agent pools that are stored below it.
import { parentOf, type Behaviour, type Resource } from './resource';
import type { ResourceStore } from './resource-store';

type Pool = Record<string, unknown>;

type Cluster = Resource<{ kubernetesVersion?: string; agentPoolProfiles: (Pool & { name: string })[] } & Pool>;

const KUBERNETES_VERSION = '1.33.0';

function fillPool(pool: Pool): void {
  pool.currentOrchestratorVersion = pool.orchestratorVersion ||= KUBERNETES_VERSION;
  pool.maxPods ||= 110;
  pool.osDiskSizeGB ||= 128;
  pool.osSKU ||= 'Ubuntu';
  pool.kubeletDiskType ||= 'OS';
}

function listPools(store: ResourceStore, clusterId: string): void {
  const cluster = store.get<Cluster>(clusterId);
  const pools = store.list(`${clusterId}/agentPools`);
  if (cluster) cluster.properties.agentPoolProfiles = pools.map(({ name, properties }) => ({ ...properties, name }));
}

export const managedClusters: Behaviour<Cluster> = {
  deleteStatus: 202,
  written(store, { id, name, properties }) {
    properties.currentKubernetesVersion = properties.kubernetesVersion ||= KUBERNETES_VERSION;
    properties.nodeResourceGroup ||= `MC_${name}`;
    for (const { name: poolName, ...pool } of properties.agentPoolProfiles) {
      fillPool(pool);
      store.set(`${id}/agentPools/${poolName}`, { properties: pool });
    }
    listPools(store, id);
  },
  operate: (_store, _cluster, operation) => (operation.endsWith('credential') ? { kubeconfigs: [] } : undefined),
};

export const agentPools: Behaviour = {
  deleteStatus: 202,
  written(store, pool) {
    fillPool(pool.properties);
    listPools(store, parentOf(parentOf(pool.id)));
  },
  deleted: (store, pool) => listPools(store, parentOf(parentOf(pool.id))),
};
