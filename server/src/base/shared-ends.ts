/** How many characters two texts share at their start, and at their end. The two may overlap. */
export function sharedEnds(a: string, b: string): { prefix: number; suffix: number } {
  const most = Math.min(a.length, b.length);
  const fromEnd = (text: string, from: number, to: number): string => text.slice(text.length - to, text.length - from);
  return {
    prefix: longestMatch(most, (from, to) => a.slice(from, to) === b.slice(from, to)),
    suffix: longestMatch(most, (from, to) => fromEnd(a, from, to) === fromEnd(b, from, to)),
  };
}

/** Bisects, since comparing slices is many times faster than a loop over characters. */
function longestMatch(most: number, agree: (from: number, to: number) => boolean): number {
  let least = 0;
  while (least < most) {
    const middle = Math.ceil((least + most) / 2);
    if (agree(least, middle)) least = middle;
    else most = middle - 1;
  }
  return least;
}
