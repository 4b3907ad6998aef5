// Which part of a grid is on screen. Cells count from the bottom left; pixels from the top left.

export interface Cell {
  x: number;
  y: number;
}

const MAX_SCALE = 64;

export class Camera {
  /** The viewport, in CSS pixels. */
  width = 0;
  height = 0;
  /** The grid, in cells. */
  columns = 1;
  rows = 1;
  /** Pixels a cell. */
  scale = 1;
  /** The grid's point at the viewport's centre. */
  x = 0;
  y = 0;

  /** The pixel column of a cell's left edge. */
  left(x: number): number {
    return (x - this.x) * this.scale + this.width / 2;
  }

  /** The pixel row of a cell's top edge. */
  top(y: number): number {
    return (this.y - y - 1) * this.scale + this.height / 2;
  }

  cellAt(left: number, top: number): Cell {
    return {
      x: Math.floor(this.x + (left - this.width / 2) / this.scale),
      y: Math.floor(this.y - (top - this.height / 2) / this.scale),
    };
  }

  onGrid({ x, y }: Cell): boolean {
    return x >= 0 && y >= 0 && x < this.columns && y < this.rows;
  }

  clamp({ x, y }: Cell): Cell {
    return { x: Math.max(0, Math.min(this.columns - 1, x)), y: Math.max(0, Math.min(this.rows - 1, y)) };
  }

  /** Whether the cell is at least `margin` pixels inside the viewport. */
  sees({ x, y }: Cell, margin = 0): boolean {
    const [left, top] = [this.left(x + 0.5), this.top(y - 0.5)];
    return left >= margin && top >= margin && left <= this.width - margin && top <= this.height - margin;
  }

  get wholeScale(): number {
    return Math.min(this.width / this.columns, this.height / this.rows);
  }

  showWhole(): void {
    this.#move(this.columns / 2, this.rows / 2, this.wholeScale);
  }

  /** Centres a cell; with `reach`, also zooms to show that many cells each way. */
  centre({ x, y }: Cell, reach?: number): void {
    this.#move(
      x + 0.5,
      y + 0.5,
      reach === undefined ? this.scale : Math.min(this.width, this.height) / (2 * reach + 1),
    );
  }

  pan(right: number, down: number): void {
    this.#move(this.x - right / this.scale, this.y + down / this.scale, this.scale);
  }

  /** Keeps the point under the given pixel still. */
  zoom(factor: number, left = this.width / 2, top = this.height / 2): void {
    const scale = this.#bounded(this.scale * factor);
    const shift = 1 / this.scale - 1 / scale;
    this.#move(this.x + (left - this.width / 2) * shift, this.y - (top - this.height / 2) * shift, scale);
  }

  #bounded(scale: number): number {
    return Math.max(this.wholeScale, Math.min(MAX_SCALE, scale));
  }

  #move(x: number, y: number, scale: number): void {
    this.scale = this.#bounded(scale);
    this.x = Math.max(0, Math.min(this.columns, x));
    this.y = Math.max(0, Math.min(this.rows, y));
  }
}
