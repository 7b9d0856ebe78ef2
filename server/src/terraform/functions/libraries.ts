// Libraries that few configurations need. Evaluation is synchronous, so they are required on first use, not at start-up.
/* eslint-disable @typescript-eslint/no-require-imports */
import type * as Csv from 'csv-parse/sync';
import type * as IpAddress from 'ipaddr.js';
import type Picomatch from 'picomatch';
import type * as Re2 from 're2js';
import type * as Uuid from 'uuid';
import type * as Yaml from 'yaml';

export const csv = (): typeof Csv => require('csv-parse/sync');
export const ipAddress = (): typeof IpAddress => require('ipaddr.js');
export const picomatch = (): typeof Picomatch => require('picomatch');
export const re2 = (): typeof Re2 => require('re2js');
export const uuid = (): typeof Uuid => require('uuid');
export const yaml = (): typeof Yaml => require('yaml');
