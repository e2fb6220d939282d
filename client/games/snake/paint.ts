import { DIRECTION, SIZE, type Point } from '../../../shared/games/snake/field.ts';
import type { Food } from '../../../shared/games/snake/state.ts';
import type { Scene, SnakeFigure } from './scene.ts';

type Pen = CanvasRenderingContext2D;

export interface Palette {
  ground: string;
  check: string;
  stone: string;
  dotted: string;
  striped: string;
  marking: string;
  normal: string;
  shrink: string;
  crash: string;
}

/** The stylesheet owns the colours, so that the canvas follows light and dark with the page. */
export function readPalette(element: Element): Palette {
  const style = getComputedStyle(element);
  const colour = (name: keyof Palette): string => style.getPropertyValue(`--snake-${name}`).trim();
  return {
    ground: colour('ground'),
    check: colour('check'),
    stone: colour('stone'),
    dotted: colour('dotted'),
    striped: colour('striped'),
    marking: colour('marking'),
    normal: colour('normal'),
    shrink: colour('shrink'),
    crash: colour('crash'),
  };
}

// All lengths are in cells, and a point is the centre of its cell.
const BODY_WIDTH = 0.74;
const EYE_WHITE = '#fff';
const PUPIL = '#14181d';

function disc(pen: Pen, [x, y]: Point, radius: number, colour: string): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

function stroke(pen: Pen, points: readonly Point[], width: number, colour: string): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
  pen.stroke();
}

function square([x, y]: Point, reach: number): Point[] {
  const corners: Point[] = [
    [x - reach, y - reach],
    [x + reach, y - reach],
    [x + reach, y + reach],
    [x - reach, y + reach],
  ];
  return [...corners, ...corners.slice(0, 1)];
}

function paintGround(pen: Pen, scene: Scene, palette: Palette): void {
  pen.fillStyle = palette.ground;
  pen.fillRect(-0.5, -0.5, SIZE, SIZE);
  pen.fillStyle = palette.check;
  for (let cell = 1; cell < SIZE * SIZE; cell += 2) {
    pen.fillRect((cell % SIZE) - 0.5, Math.floor(cell / SIZE) - 0.5, 1, 1);
  }
  pen.fillStyle = palette.stone;
  for (const point of scene.obstacles) {
    stroke(pen, square(point, 0.34), 0.24, palette.stone);
    pen.fill();
  }
  pen.setLineDash([0.1, 0.16]);
  for (const point of scene.coming) stroke(pen, square(point, 0.39), 0.07, palette.stone);
  pen.setLineDash([]);
}

function paintFood(pen: Pen, { at, kind }: Food, palette: Palette): void {
  const [x, y] = at;
  if (kind === 'normal') {
    disc(pen, [x, y + 0.05], 0.36, palette.normal);
    stroke(
      pen,
      [
        [x + 0.02, y - 0.3],
        [x + 0.17, y - 0.41],
      ],
      0.15,
      palette.dotted,
    );
    return;
  }
  stroke(
    pen,
    [
      [x, y - 0.38],
      [x + 0.38, y],
      [x, y + 0.38],
      [x - 0.38, y],
      [x, y - 0.38],
    ],
    0.14,
    palette.shrink,
  );
  pen.fillStyle = palette.shrink;
  pen.fill();
  stroke(
    pen,
    [
      [x - 0.17, y],
      [x + 0.17, y],
    ],
    0.12,
    palette.marking,
  );
}

function paintBody(pen: Pen, line: readonly Point[], dotted: boolean, palette: Palette): void {
  stroke(pen, line, BODY_WIDTH, dotted ? palette.dotted : palette.striped);
  pen.save();
  if (!dotted) pen.lineCap = 'butt';
  pen.setLineDash(dotted ? [0.001, 0.499] : [0.12, 0.38]);
  pen.lineDashOffset = 0.3;
  stroke(pen, line, dotted ? 0.22 : BODY_WIDTH - 0.2, palette.marking);
  pen.restore();
}

/** In the head's own frame, looking along +x. */
function paintHead(pen: Pen, { turning, alive }: SnakeFigure, colour: string, palette: Palette): void {
  disc(pen, [0, 0], 0.46, colour);
  if (turning)
    stroke(
      pen,
      [
        [0.62, -0.2],
        [0.82, 0],
        [0.62, 0.2],
      ],
      0.13,
      colour,
    );
  for (const side of [-0.21, 0.21]) {
    disc(pen, [0.1, side], 0.16, EYE_WHITE);
    if (alive) disc(pen, [0.15, side], 0.085, PUPIL);
    else
      stroke(
        pen,
        [
          [0.1, side - 0.08],
          [0.1, side + 0.08],
        ],
        0.06,
        PUPIL,
      );
  }
  if (alive) return;
  // Short of the cell's edge, so that a crash into a wall is marked inside the field.
  const burst = Array.from({ length: 17 }, (_, index): Point => {
    const radius = index % 2 === 0 ? 0.34 : 0.17;
    return [0.48 + radius * Math.cos((index * Math.PI) / 8), radius * Math.sin((index * Math.PI) / 8)];
  });
  stroke(pen, burst, 0.1, PUPIL);
  pen.fillStyle = palette.crash;
  pen.fill();
}

/** Runs `paint` once for each time that a line goes round the joined top and bottom. */
function onEachLap(pen: Pen, line: readonly Point[], wrap: boolean, paint: () => void): void {
  const laps = line.map(([, y]) => Math.floor((y + 0.5) / SIZE));
  const spare = wrap ? 1 : 0;
  for (let lap = Math.min(...laps) - spare; lap <= Math.max(...laps) + spare; lap++) {
    pen.save();
    pen.translate(0, -lap * SIZE);
    paint();
    pen.restore();
  }
}

/** Seat 0's snake is green and dotted, and the other orange and striped. */
export function paintScene(pen: Pen, scene: Scene, look: { palette: Palette; wrap: boolean }): void {
  const { palette, wrap } = look;
  const cellPx = pen.canvas.width / SIZE;
  pen.setTransform(cellPx, 0, 0, cellPx, cellPx / 2, cellPx / 2);
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  paintGround(pen, scene, palette);
  for (const food of scene.food) paintFood(pen, food, palette);
  scene.snakes.forEach(({ line }, seat) => {
    onEachLap(pen, line, wrap, () => paintBody(pen, line, seat === 0, palette));
  });
  // The dead go last, so that nothing covers the mark of a crash.
  const heads = [...scene.snakes.entries()].sort(([, a], [, b]) => Number(b.alive) - Number(a.alive));
  for (const [seat, figure] of heads) {
    const [x, y] = figure.line[0] ?? [0, 0];
    const [dx, dy] = DIRECTION[figure.facing];
    onEachLap(pen, [[x, y]], wrap, () => {
      pen.transform(dx, dy, -dy, dx, x, y);
      paintHead(pen, figure, seat === 0 ? palette.dotted : palette.striped, palette);
    });
  }
}
