// Recorded edits with their real plan and prior state. See docs/oracle.md.
export { loadSnapshots, type Snapshot } from '../../tools/oracle/snapshots';
