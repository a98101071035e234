import { computePointBounds, transformPoint, type Box, type Matrix, type Point } from './geometry.ts';

/** The number of coordinates after each PDF.js path command: move, line, cubic, quadratic, close. */
const PATH_ARGUMENT_COUNTS = [2, 2, 6, 4, 0];
const MAX_RULE_THICKNESS = 3;
const MIN_MARK_SIDE = 2;
const MAX_TICK_BOX_SIDE = 16;

/** Collects the painted paths that bear on the text: rules, tick boxes and bullets. */
export class PathCollector {
  /** The bounds of each stroked line and each thin filled shape. */
  readonly lines: Box[] = [];
  /** The bounds of each small stroked square, and of each other small shape, which may be a tick or a bullet. */
  readonly squares: Box[] = [];
  readonly marks: Box[] = [];

  private addSmallShape(points: Point[], isStroked: boolean): void {
    const bounds = computePointBounds(points);
    const [width, height] = [bounds.right - bounds.left, bounds.bottom - bounds.top];
    if (Math.min(width, height) < MIN_MARK_SIDE || Math.max(width, height) > MAX_TICK_BOX_SIDE) return;
    const isRectangle =
      points.length === 5 &&
      points
        .slice(1)
        .every(
          ([x, y], index) => Math.min(Math.abs(x - points[index][0]), Math.abs(y - points[index][1])) < 0.1,
        );
    if (!isRectangle) this.marks.push(bounds);
    else if (isStroked && Math.abs(width - height) < 1) this.squares.push(bounds);
  }

  /** Adds a path in the command format of PDF.js. */
  addPath(commands: number[], transform: Matrix, isStroked: boolean): void {
    const subpaths: Point[][] = [];
    for (let index = 0; index < commands.length; index++) {
      const command = commands[index];
      index += PATH_ARGUMENT_COUNTS[command];
      if (command === 0) subpaths.push([]);
      const points = subpaths.at(-1);
      points?.push(
        PATH_ARGUMENT_COUNTS[command] === 0
          ? points[0]
          : transformPoint(transform, commands[index - 1], commands[index]),
      );
    }
    for (const points of subpaths) this.addSmallShape(points, isStroked);
    const shapes = isStroked
      ? subpaths.flatMap((points) => points.slice(1).map((point, index) => [points[index], point]))
      : subpaths;
    for (const bounds of shapes.map(computePointBounds)) {
      const sides = [bounds.right - bounds.left, bounds.bottom - bounds.top];
      if (Math.min(...sides) <= MAX_RULE_THICKNESS && Math.max(...sides) > MAX_RULE_THICKNESS)
        this.lines.push(bounds);
    }
  }
}
