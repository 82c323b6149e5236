/** The parts of a route that are in view, whatever its length. */

import type { Route } from "../shapes";
import { type Camera, type Pixel, type Point, clamp, moved, point } from "./camera";

export interface Stop {
  square: Point;
  /** The moves made to it. */
  made: bigint;
}

/** A pattern shorter than this on screen is drawn as a straight line. */
const SMALLEST_PATTERN = 4;

/** Every square, lazily. */
export function* squaresOf(route: Route): Generator<Point> {
  let square = point(route.start);
  yield square;
  for (const leg of route.legs) {
    for (let round = 0n; round < BigInt(leg.times); round++) {
      for (const step of leg.steps) yield (square = moved(square, point(step)));
    }
  }
}

/** The stops to join with a line. A long leg keeps only its ends and its rounds near the view. */
export function stopsInView(route: Route, camera: Camera): Stop[] {
  let last: Stop = { square: point(route.start), made: 0n };
  const stops = [last];
  for (const leg of route.legs) {
    const [first, steps, times] = [last, leg.steps.map(point), BigInt(leg.times)];
    const period = steps.reduce((sum, step) => moved(sum, step));
    const after = (rounds: bigint): Stop => ({
      square: moved(first.square, period, rounds),
      made: first.made + rounds * BigInt(steps.length),
    });
    const pace = period[0] ** 2n + period[1] ** 2n;
    const pixels = Math.sqrt(Number(pace)) * camera.scale;
    if (times === 1n || pixels >= SMALLEST_PATTERN) {
      const [dx, dy] = moved(camera.squareAt([camera.side / 2, camera.side / 2]), first.square, -1n);
      const nearest = times === 1n ? 0n : (dx * period[0] + dy * period[1]) / pace;
      const reach = times === 1n ? 1n : BigInt(Math.ceil(camera.side / pixels) + steps.length + 1);
      for (
        let round = clamp(nearest - reach, 0n, times);
        round < clamp(nearest + reach, 0n, times);
        round++
      ) {
        let stop = after(round);
        stops.push(stop);
        for (const step of steps)
          stops.push((stop = { square: moved(stop.square, step), made: stop.made + 1n }));
      }
    }
    stops.push((last = after(times)));
  }
  return stops;
}

/** The part of a line near the view. A canvas draws nothing sensible toward a point 10^18 pixels away. */
export function clipped(one: Pixel, other: Pixel, side: number): [Pixel, Pixel] | undefined {
  // Measured from the nearer end, which has the precision.
  const [near, far] = Math.hypot(...one) <= Math.hypot(...other) ? [one, other] : [other, one];
  let [enters, leaves] = [0, 1];
  for (const axis of [0, 1] as const) {
    const way = far[axis] - near[axis];
    const [a, b] = [(-side - near[axis]) / way, (2 * side - near[axis]) / way];
    [enters, leaves] = [Math.max(enters, Math.min(a, b)), Math.min(leaves, Math.max(a, b))];
  }
  const at = (share: number): Pixel => [
    near[0] + (far[0] - near[0]) * share,
    near[1] + (far[1] - near[1]) * share,
  ];
  return enters <= leaves ? [at(enters), at(leaves)] : undefined;
}
