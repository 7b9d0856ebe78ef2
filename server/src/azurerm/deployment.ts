import type { Configuration } from '../terraform/model';
import type { Release } from './shape';

/** A root module, evaluated for the provider release that it runs with. */
export interface Deployment {
  readonly configuration: Configuration;
  readonly release: Release;
}
