/** Quick and the same every time, unless FUZZ_RUNS or FUZZ_SEED asks for a longer or another run. */
export const runs = (usual: number) => ({
  numRuns: Number(process.env.FUZZ_RUNS ?? usual),
  seed: Number(process.env.FUZZ_SEED ?? 1),
});
