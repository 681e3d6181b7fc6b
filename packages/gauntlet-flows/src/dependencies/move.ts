/** Doctor's repairs and findings' upgrades are both this edit. They differ in which version they choose, and why. */
export interface Move {
  name: string;
  to: string;
  /** Whether a manifest that asks for this range, such as `^1.2.0` or `==1.2`, is to ask for `to` instead. */
  isOld(range: string): boolean;
}
