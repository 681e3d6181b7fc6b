/** As text throughout: a floating-point number would round a long amount. */
export function grouped(decimal: string): string {
  return decimal.replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ",")).replace("-", "−");
}

export function signed(decimal: string): string {
  return /^[\d.]*[1-9]/.test(decimal) ? `+${grouped(decimal)}` : grouped(decimal);
}
