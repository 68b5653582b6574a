const FACES = [1, 2, 3, 4, 5, 6];
const TOTALS = FACES.flatMap((first) => FACES.map((second) => first + second));

export function chanceOnTwoDice(counts: (total: number) => boolean): number {
  return TOTALS.filter(counts).length / TOTALS.length;
}
