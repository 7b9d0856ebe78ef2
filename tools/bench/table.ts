/** One line of the benchmark's Markdown table. */
export function printRow(work: string, unit: 'ms' | 'MB', ours: number, peer?: { name: string; value: number }): void {
  const show = (value: number): string =>
    `${value < 10 ? value.toFixed(1) : Math.round(value).toLocaleString('en-US')} ${unit}`;
  const comparison = peer ? `${peer.name}: ${show(peer.value)} | ${(peer.value / ours).toFixed(1)}x` : ' | ';
  console.log(`| ${work} | ${show(ours)} | ${comparison} |`);
}

export function printHeader(): void {
  console.log('| Work | Lifeguard | Peer | Peer ÷ Lifeguard |\n| --- | ---: | ---: | ---: |');
}
