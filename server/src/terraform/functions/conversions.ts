import { ANY, BOOL, convert, NUMBER, STRING } from '../convert';
import type { Type } from '../value';
import { bool, markSensitive } from '../values';
import type { BuiltIn, Library } from './definition';

const conversion = (type: Type): BuiltIn => ({ needs: 'nothing', run: (args) => convert(args.value(0), type) });
// What was a secret stays one to us, whatever the author tells Terraform.
const unchanged: BuiltIn = { needs: 'nothing', run: (args) => args.value(0) };

export const CONVERSION_FUNCTIONS: Library = {
  issensitive: { needs: 'nothing', run: (args) => bool(args.value(0).sensitive === true) },
  nonsensitive: unchanged,
  sensitive: { needs: 'nothing', run: (args) => markSensitive(args.value(0)) },
  tobool: conversion(BOOL),
  tolist: conversion({ kind: 'list', element: ANY }),
  tomap: conversion({ kind: 'map', element: ANY }),
  tonumber: conversion(NUMBER),
  toset: conversion({ kind: 'set', element: ANY }),
  tostring: conversion(STRING),
};
