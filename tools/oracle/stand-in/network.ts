// What the stand-in assumes about networks.
import type { Behaviour, Resource } from './resource';

interface Member<Properties> {
  id?: string;
  name: string;
  properties: Properties;
}

interface InterfaceProperties {
  dnsSettings?: object;
  ipConfigurations: Member<{ privateIPAddress?: string; primary?: boolean }>[];
}

export const networkInterfaces: Behaviour<Resource<InterfaceProperties>> = {
  written(_store, { id, properties }) {
    properties.dnsSettings ??= { dnsServers: [] };
    properties.ipConfigurations.forEach((configuration, index) => {
      configuration.id = `${id}/ipConfigurations/${configuration.name}`;
      configuration.properties.privateIPAddress ??= `10.0.1.${4 + index}`;
      configuration.properties.primary ??= index === 0;
    });
  },
};

export const publicAddresses: Behaviour = {
  written(_store, { properties }) {
    properties.ipAddress ??= '192.0.2.1';
  },
};

/** Rules, probes and front ends are written as part of their load balancer, which gives them their ids. */
export const loadBalancers: Behaviour = {
  written(store, { id, properties }) {
    for (const collection of ['frontendIPConfigurations', 'backendAddressPools', 'probes', 'loadBalancingRules']) {
      for (const member of (properties[collection] ??= []) as Member<Resource['properties']>[]) {
        member.id = `${id}/${collection}/${member.name}`;
        store.set(member.id, member);
      }
    }
  },
};
