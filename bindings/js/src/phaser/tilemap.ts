// A level that follows Phaser's tilemap layers.
import type Phaser from "phaser";
import { EDGE, MAX_TERRAINS } from "../flat.js";
import { Level, type LevelOptions, type Tile } from "../level.js";
import { invalid, mustBe, wholeOf } from "../values.js";

/** A `TilemapLayer` or a `TilemapGPULayer`. */
export type Layer = Pick<Phaser.Tilemaps.TilemapLayer, "layer" | "x" | "y" | "scaleX" | "scaleY">;

/** The terrain number of a tile, if it has one. */
export type TerrainOf = (tile: Phaser.Tilemaps.Tile) => number | undefined;

/** Phaser has no event for a changed tile, so each frame compares this many. */
const TILES_PER_FRAME = 16384;

/** A cell's code is its colliding edges, plus its terrain times this. */
const TERRAIN_STEP = 16;
const ALL_EDGES = TERRAIN_STEP - 1;
const [RIGHT, BOTTOM, LEFT, TOP] = (["right", "bottom", "left", "top"] as const).map(
  (edge) => EDGE.values.get(edge) ?? 0,
);

/** From the tileset, since a tile keeps its old properties when `putTileAt` changes its index. */
function terrainProperty(tile: Phaser.Tilemaps.Tile): number | undefined {
  const properties = tile.tileset?.getTileProperties(tile.index) as { terrain?: number } | null | undefined;
  return properties?.terrain;
}

function tileOf(code: number): Tile {
  const edges = code & ALL_EDGES;
  return {
    wall: edges !== 0,
    edges: edges === ALL_EDGES ? [] : [...EDGE.values].filter(([, bit]) => edges & bit).map(([name]) => name),
    terrain: Math.floor(code / TERRAIN_STEP),
  };
}

const PALETTE = Array.from({ length: TERRAIN_STEP * MAX_TERRAINS }, (_, code) => tileOf(code));

function tileSizeOf({ layer, scaleX, scaleY }: Layer): [number, number] {
  return [layer.baseTileWidth * scaleX, layer.baseTileHeight * scaleY];
}

/** A layer, and the cell of its first tile. */
interface PlacedLayer {
  data: Phaser.Tilemaps.LayerData;
  column: number;
  row: number;
}

function place(layer: Layer, tileSize: [number, number]): PlacedLayer {
  const { name, orientation } = layer.layer;
  if (![0, "orthogonal"].includes(orientation)) {
    throw invalid(`the layer "${name}" is not orthogonal`);
  }
  if (String(tileSizeOf(layer)) !== String(tileSize)) {
    throw invalid(`the layer "${name}" has tiles of another size than the first layer's`);
  }
  const [column, row] = [layer.x / tileSize[0], layer.y / tileSize[1]];
  if (!Number.isInteger(column) || !Number.isInteger(row)) {
    const place = `${layer.x},${layer.y}`;
    throw invalid(`the layer "${name}" is at ${place}, which is not a whole number of tiles: move the camera instead`);
  }
  return { data: layer.layer, column, row };
}

/** @internal */
export class TilemapLevel {
  readonly level: Level;
  readonly #layers: PlacedLayer[];
  readonly #terrainOf: TerrainOf;
  readonly #left: number;
  readonly #top: number;
  readonly #columns: number;
  readonly #rows: number;
  readonly #codes: Uint8Array;
  #nextRow = 0;

  constructor(layers: readonly Layer[], extras: LevelOptions, terrainOf: TerrainOf = terrainProperty) {
    if (layers.length === 0 || !layers.every((layer) => layer?.layer?.data)) {
      throw mustBe("layers", "one or more of Phaser's tilemap layers", layers);
    }
    const tile = tileSizeOf(layers[0]);
    const placed = layers.map((layer) => place(layer, tile));
    this.#layers = placed;
    this.#terrainOf = terrainOf;
    this.#left = Math.min(...placed.map(({ column }) => column));
    this.#top = Math.min(...placed.map(({ row }) => row));
    this.#columns = Math.max(...placed.map(({ column, data }) => column + data.width)) - this.#left;
    this.#rows = Math.max(...placed.map(({ row, data }) => row + data.height)) - this.#top;
    this.#codes = new Uint8Array(this.#columns * this.#rows).map((_, i) =>
      this.#codeAt(this.#left + (i % this.#columns), this.#top + Math.floor(i / this.#columns)),
    );
    const first_cell = [this.#left, this.#top];
    this.level = new Level({
      tiles: this.#codes,
      columns: this.#columns,
      palette: PALETTE,
      tile,
      first_cell,
      ...extras,
    });
  }

  /** Compares the next rows with the layers, which for most maps is all of them. */
  followSome(): void {
    this.#follow(Math.min(Math.ceil(TILES_PER_FRAME / (this.#columns * this.#layers.length)), this.#rows));
  }

  followAll(): void {
    this.#follow(this.#rows);
  }

  #follow(rows: number): void {
    for (let done = 0; done < rows; done++) {
      const y = this.#nextRow;
      for (let x = 0; x < this.#columns; x++) {
        const code = this.#codeAt(this.#left + x, this.#top + y);
        if (code !== this.#codes[y * this.#columns + x]) {
          this.#codes[y * this.#columns + x] = code;
          this.level.setTile([this.#left + x, this.#top + y], PALETTE[code]);
        }
      }
      this.#nextRow = (y + 1) % this.#rows;
    }
  }

  /** The walls of every layer count, and the terrain of the last that has one. */
  #codeAt(column: number, row: number): number {
    let edges = 0;
    let terrain = 0;
    for (let i = 0; i < this.#layers.length; i++) {
      const layer = this.#layers[i];
      const tile: Phaser.Tilemaps.Tile | null | undefined = layer.data.data?.[row - layer.row]?.[column - layer.column];
      if (tile) {
        edges |= (tile.collideRight ? RIGHT : 0) | (tile.collideDown ? BOTTOM : 0);
        edges |= (tile.collideLeft ? LEFT : 0) | (tile.collideUp ? TOP : 0);
        terrain = (tile.index >= 0 ? this.#terrainOf(tile) : undefined) ?? terrain;
      }
    }
    return edges + TERRAIN_STEP * wholeOf("a tile's terrain", terrain, 0, MAX_TERRAINS - 1);
  }
}
