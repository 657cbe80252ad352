/** Keys and positions, from the top of a checkpoint's file down to one value. */
export type Path = readonly PropertyKey[];

/** Something wrong in a checkpoint's file. It is thrown from deep in a draw, and becomes a refusal at the top. */
export class Fault extends Error {
  constructor(
    readonly path: Path,
    message: string,
  ) {
    super(message);
  }
}

/** A fault of one set of numbers, which another draw may not have. */
export class BadDraw extends Fault {}
