export function trainCsvPath(slug: string, tournamentId: string | null | undefined): string {
  return `/api/labs/${slug}/train.csv${tournamentId ? `?tournament=${tournamentId}` : ''}`;
}
