import { setTimeout as delay } from 'node:timers/promises';

/** Polls until `attempt` gives something truthy. */
export async function until<Result>(
  attempt: () => Result | PromiseLike<Result>,
  describeFailure: () => string = () => `Gave up waiting for ${attempt}`,
  { patience = 15_000, pause = 5 } = {},
): Promise<Exclude<Result, undefined | null | false>> {
  for (const deadline = Date.now() + patience; Date.now() < deadline; await delay(pause)) {
    const result = await attempt();
    if (result) return result as Exclude<Result, undefined | null | false>;
  }
  throw new Error(describeFailure());
}
