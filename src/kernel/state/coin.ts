/** A purse counts hundredths. */
export function roundCoin(amount: number): number {
  return Math.round(amount * 100) / 100;
}
