/** Numbers of which less is better, by what they measure. */
export type Figures = Record<string, number>;
/** A row of figures for each thing that was tried. */
export type Report = Record<string, Figures>;

export function percentile(values: readonly number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1] ?? NaN;
}

/** The best of each figure over several runs, rounded. Other work on the machine can only make a figure worse. */
export async function bestOf(runs: number, measure: () => Promise<Report>): Promise<Report> {
  const reports: Report[] = [];
  while (reports.length < runs) reports.push(await measure());
  const best: Report = {};
  for (const [name, figures] of reports.flatMap((report) => Object.entries(report))) {
    const row = (best[name] ??= {});
    for (const [figure, value] of Object.entries(figures))
      row[figure] = Math.min(row[figure] ?? Infinity, Math.round(value));
  }
  return best;
}
