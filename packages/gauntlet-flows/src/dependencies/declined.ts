/** `by_hand`: no rule covers the edit. `range`: the project's own range forbids it. `failed`: it was tried. */
export type Obstacle = "by_hand" | "range" | "failed";

/** The edit is not mechanical after all. The message tells a person why. */
export class Declined extends Error {
  constructor(
    message: string,
    readonly obstacle: Obstacle = "by_hand",
  ) {
    super(message);
  }
}
