// Walls and terrain, and casts against them.
import * as flat from "./flat.js";
import { type GridOptions, gridOf } from "./grid.js";
import { FlatRecord, RecordList } from "./record.js";
import { Allocation, Resource } from "./resource.js";
import { allocate, check, errorAddress, heap, scratch, wasm } from "./runtime.js";
import {
  checkKeys,
  Form,
  invalid,
  listOf,
  maskOf,
  mustBe,
  numberOf,
  type Point,
  type Rect,
  wholeOf,
  writePoint,
} from "./values.js";

/** `true` is ordinary wall, which is kind 0. A list gives the kinds of wall that it is, from 0 to 7. */
export type Wall = boolean | readonly number[];

/** What a cell holds. `{}` is plain, free ground. */
export interface Tile extends Omit<flat.TileFields, "mask"> {
  wall?: Wall;
}

/** A wall that is not a cell. */
export interface Shape {
  rect?: Rect;
  /** In place of `rect`: 3 to 8 corners of a convex shape, or the 2 ends of a fence. */
  points?: readonly Point[];
  /** `true` by default. */
  wall?: Wall;
  /** A fence that stops only bodies on its left, looking from its first point to its second. */
  one_way?: boolean;
}

/** Stairs, a door or a teleporter. Routes use links, and go round those that they do not want. */
export interface Link extends Omit<flat.LinkFields, "mask"> {
  /** A body whose centre enters this cell is taken. */
  from: Point;
  /** It is set down at rest in the middle of this one, as soon as there is room. */
  to: Point;
  /** `true`, `false`, or a list of kinds of wall: it takes a body whose mask has one of them; `true`. */
  takes?: boolean | readonly number[];
}

export interface LevelOptions extends GridOptions {
  /** The size of a cell in px, as one number or as `[width, height]`; 16. */
  tile?: number | Point;
  /** The column and row of the first cell; `[0, 0]`, whose top left corner is at (0,0). */
  first_cell?: Point;
  /** In place of cells: walls round an empty field. */
  bounds?: Rect;
  /** In place of cells: all that another level holds now, before any `shapes` and `links`, scaled to `pixel_size`. */
  copy?: Level;
  shapes?: readonly Shape[];
  links?: readonly Link[];
  /** The length of a pixel in the game's units, which then stand for px everywhere; 1. The default tile is scaled by it. */
  pixel_size?: number;
}

/** Where a cast met a wall. */
export type Hit = flat.HitValues;

const def = new FlatRecord<flat.LevelDefValues>(flat.LEVEL_DEF_LAYOUT);
const infoRecord = new FlatRecord<flat.LevelInfoValues>(flat.LEVEL_INFO_LAYOUT);
const tileRecord = new FlatRecord<flat.TileValues>(flat.TILE_LAYOUT);
const shapeRecord = new FlatRecord<flat.ShapeValues>(flat.SHAPE_LAYOUT);
const linkRecord = new FlatRecord<flat.LinkValues>(flat.LINK_LAYOUT);
const hitRecord = new FlatRecord<Hit>(flat.HIT_LAYOUT);
const args = new Float64Array(6);

const GRID_KEYS = ["rows", "solid", "terrain", "tiles", "columns", "palette"];
const COPY_KEYS = new Set(["copy", "shapes", "links", "pixel_size"]);
const LEVEL_KEYS = new Set([...GRID_KEYS, "tile", "first_cell", "bounds", ...COPY_KEYS]);
const LINK_KEYS = ["time", "both_ways", "takes"];
const TILE_KEYS = new Set(["wall", ...tileRecord.names.filter((name) => name !== "mask")]);
const SHAPE_KEYS = new Set(["rect", "points", "wall", "one_way"]);
const WALL_KINDS = 8;

function wallMask(wall: Wall): number {
  if (typeof wall !== "boolean" && !Array.isArray(wall)) {
    throw mustBe("wall", "true, false or a list of kinds of wall", wall);
  }
  return typeof wall === "boolean" ? Number(wall) : maskOf("wall", wall, WALL_KINDS);
}

function takesMask(takes: NonNullable<Link["takes"]>): number {
  if (typeof takes !== "boolean" && !Array.isArray(takes)) {
    throw mustBe("takes", "true, false or a list of kinds of wall", takes);
  }
  return takes === false ? 0 : maskOf("takes", takes === true ? undefined : takes, WALL_KINDS);
}

function encodeTile(tile: Tile): FlatRecord<unknown> {
  checkKeys("a tile", tile, TILE_KEYS);
  tileRecord.reset().setAll(tile).numbers[flat.TILE_LAYOUT.fields.mask.slot] = wallMask(tile.wall ?? false);
  return tileRecord;
}

function cornersOf(name: string, rect: Rect): Point[] {
  const [left, top, right, bottom] = listOf(name, rect);
  if (rect.length !== 4 || !(left < right && top < bottom)) {
    throw mustBe(name, "[left, top, right, bottom], with right more than left and bottom more than top", rect);
  }
  // prettier-ignore
  return [[left, top], [right, top], [right, bottom], [left, bottom]];
}

function encodeShape(name: string, shape: Shape): FlatRecord<unknown> {
  checkKeys(name, shape, SHAPE_KEYS);
  const points = shape.rect ? cornersOf(`${name}.rect`, shape.rect) : shape.points;
  if (!points || (shape.rect && shape.points)) {
    throw invalid(`${name} needs either rect or points`);
  }
  shapeRecord.reset().set("points", points, `${name}.points`).set("point_count", points.length);
  shapeRecord.set("one_way", shape.one_way).numbers[flat.SHAPE_LAYOUT.fields.mask.slot] = wallMask(shape.wall ?? true);
  return shapeRecord;
}

function encodeShapes(shapes: readonly Shape[] = []): RecordList {
  const list = new RecordList(shapeRecord.size);
  listOf("shapes", shapes).forEach((shape, i) => list.push(encodeShape(`shapes[${i}]`, shape)));
  return list;
}

function encodeLinks(links: readonly Link[] = []): RecordList {
  const list = new RecordList(linkRecord.size);
  listOf("links", links).forEach((link, i) => {
    linkRecord.reset().setAll(new Form(`links[${i}]`, ["from", "to"], LINK_KEYS).check(link));
    linkRecord.numbers[flat.LINK_LAYOUT.fields.mask.slot] = takesMask(link.takes ?? true);
    list.push(linkRecord);
  });
  return list;
}

function copyLevel(level: number, options: LevelOptions): number {
  const [shapes, links] = [encodeShapes(options.shapes), encodeLinks(options.links)];
  const pixelSize = numberOf("pixel_size", options.pixel_size ?? flat.AUTO);
  const made = scratch(8 + shapes.bytes + links.bytes);
  // prettier-ignore
  check(wasm().ew_flat_level_copy(level, shapes.send(made + 8), shapes.size, shapes.count,
    links.send(made + 8 + shapes.bytes), links.size, links.count, pixelSize, made, errorAddress));
  return heap().i32[made >> 2];
}

function createWalls(options: LevelOptions): number {
  const grid = gridOf(options);
  if (grid && options.bounds) {
    throw invalid("a level has either bounds or cells, but not both");
  }
  const palette = new RecordList(tileRecord.size);
  const shapes = encodeShapes(options.shapes);
  grid?.palette.forEach((tile) => palette.push(encodeTile(tile)));
  const { tile, first_cell, bounds, pixel_size } = options;
  def.reset().setAll({ columns: grid?.columns, rows: grid?.rows, tile_bytes: 2, first_cell, bounds, pixel_size });
  def.scale("tile_size", pixel_size || 1).set("tile_size", typeof tile === "number" ? [tile, tile] : tile, "tile");

  const cells = new Uint8Array(grid?.cells.buffer ?? new ArrayBuffer(0));
  const [defAt, made] = [def.send(), scratch(4)];
  const paletteAt = allocate(palette.bytes + shapes.bytes + cells.length);
  const shapesAt = paletteAt + palette.bytes;
  const cellsAt = shapesAt + shapes.bytes;
  heap().u8.set(cells, cellsAt);
  // prettier-ignore
  const result = wasm().ew_flat_level_create(defAt, def.size, cellsAt, cells.length,
    palette.send(paletteAt), palette.size, palette.count, shapes.send(shapesAt), shapes.size, shapes.count,
    made, errorAddress);
  wasm().free(paletteAt);
  check(result);
  return heap().i32[made >> 2];
}

/** Only a copy can be given links. */
function createLevel(options: LevelOptions): number {
  checkKeys("a level's options", options, LEVEL_KEYS);
  if (options.copy !== undefined) {
    checkKeys("a level that is a copy", options, COPY_KEYS);
    if (!(options.copy instanceof Level)) {
      throw mustBe("copy", "a Level", options.copy);
    }
    return copyLevel(options.copy.address, options);
  }
  const walls = createWalls(options);
  if (options.links === undefined) {
    return walls;
  }
  try {
    return copyLevel(walls, { links: options.links });
  } finally {
    wasm().ew_flat_level_destroy(walls);
  }
}

/** Leaves a cell's column and row in `args`. */
function readCell(cell: Point): void {
  writePoint("cell", cell, args, 0);
  wholeOf("a cell's column", args[0]);
  wholeOf("a cell's row", args[1]);
}

function receiveHit(into: Partial<Hit> | undefined): Hit | undefined {
  const kind = hitRecord.receive().numbers[flat.HIT_LAYOUT.fields.kind.slot];
  return flat.HIT_KIND.names[kind] === "none" ? undefined : hitRecord.decode(into);
}

/** Walls and terrain: a grid of cells, convex shapes and fences. All outside it is wall. */
export class Level extends Resource {
  /** Its measurements, which never change. */
  readonly info: Readonly<flat.LevelInfoValues>;

  constructor(options: LevelOptions) {
    super("level", new Allocation(createLevel(options), wasm().ew_flat_level_destroy));
    wasm().ew_flat_level_get_info(this.address, infoRecord.address, infoRecord.size);
    this.info = infoRecord.receive().decode();
  }

  /** The column and row that hold a point, which may be outside the grid. */
  cellAt(point: Point): [number, number] {
    writePoint("point", point, args, 0);
    const cell = scratch(8);
    check(wasm().ew_flat_level_cell_at(this.address, args[0], args[1], cell, errorAddress));
    return [heap().i32[cell >> 2], heap().i32[(cell >> 2) + 1]];
  }

  /** The middle of a cell, in px. */
  cellCentre(cell: Point): [number, number] {
    readCell(cell);
    const centre = scratch(8);
    wasm().ew_flat_level_cell_centre(this.address, args[0], args[1], centre);
    return [heap().f32[centre >> 2], heap().f32[(centre >> 2) + 1]];
  }

  /** What a cell holds. `wall` is the list of its kinds, which is empty for free ground. */
  getTile(cell: Point): Omit<flat.TileValues, "mask"> & { wall: number[] } {
    readCell(cell);
    wasm().ew_flat_level_get_tile(this.address, args[0], args[1], tileRecord.address, tileRecord.size);
    const { mask, ...rest } = tileRecord.receive().decode();
    return { wall: mask, ...rest };
  }

  /** Replaces all that a cell holds, as for a door. Actors and routes see it at once. */
  setTile(cell: Point, tile: Tile): void {
    const given = encodeTile(tile).send();
    readCell(cell);
    check(wasm().ew_flat_level_set_tile(this.address, args[0], args[1], given, tileRecord.size, errorAddress));
  }

  /** The terrain number under a point; 0 outside the grid. */
  terrainAt(point: Point): number {
    writePoint("point", point, args, 0);
    return wasm().ew_flat_level_terrain_at(this.address, args[0], args[1]);
  }

  /** The shape at that index of the options. */
  getShape(index: number): { points: [number, number][]; wall: number[]; one_way: boolean } {
    const { address, size } = shapeRecord;
    check(wasm().ew_flat_level_get_shape(this.address, wholeOf("index", index), address, size, errorAddress));
    const { points, point_count, mask, one_way } = shapeRecord.receive().decode();
    return { points: points.slice(0, point_count), wall: mask, one_way };
  }

  /** Changes whom a shape stops. */
  setShapeWall(index: number, wall: Wall): void {
    check(wasm().ew_flat_level_set_shape_mask(this.address, wholeOf("index", index), wallMask(wall), errorAddress));
  }

  /** The link at that index of the options. */
  getLink(index: number): Omit<flat.LinkValues, "mask"> & { takes: number[] } {
    const { address, size } = linkRecord;
    check(wasm().ew_flat_level_get_link(this.address, wholeOf("index", index), address, size, errorAddress));
    const { mask, ...rest } = linkRecord.receive().decode();
    return { ...rest, takes: mask };
  }

  /** Changes whom a link takes; `false` turns it off. Actors and routes see it at once. */
  setLinkTakes(index: number, takes: NonNullable<Link["takes"]>): void {
    check(wasm().ew_flat_level_set_link_mask(this.address, wholeOf("index", index), takesMask(takes), errorAddress));
  }

  /**
   * The first wall on a line, if there is one.
   * @param mask The kinds of wall that stop it; all by default.
   * @param into An object to fill, in place of a new one.
   */
  castRay(from: Point, to: Point, mask?: readonly number[], into?: Partial<Hit>): Hit | undefined {
    writePoint("from", from, args, 0);
    writePoint("to", to, args, 2);
    // prettier-ignore
    check(wasm().ew_flat_level_cast_ray(this.address, args[0], args[1], args[2], args[3],
      maskOf("mask", mask, WALL_KINDS), hitRecord.address, hitRecord.size, errorAddress));
    return receiveHit(into);
  }

  /** The same for a box of that width and height. Grazing a wall is no hit. */
  castBox(from: Point, to: Point, size: Point, mask?: readonly number[], into?: Partial<Hit>): Hit | undefined {
    writePoint("from", from, args, 0);
    writePoint("to", to, args, 2);
    writePoint("size", size, args, 4);
    // prettier-ignore
    check(wasm().ew_flat_level_cast_box(this.address, args[0], args[1], args[2], args[3], args[4], args[5],
      maskOf("mask", mask, WALL_KINDS), hitRecord.address, hitRecord.size, errorAddress));
    return receiveHit(into);
  }

  /** Whether a box is partly inside a wall. */
  overlaps(centre: Point, size: Point, mask?: readonly number[]): boolean {
    writePoint("centre", centre, args, 0);
    writePoint("size", size, args, 2);
    const answer = scratch(4);
    const kinds = maskOf("mask", mask, WALL_KINDS);
    check(wasm().ew_flat_level_overlaps(this.address, args[0], args[1], args[2], args[3], kinds, answer, errorAddress));
    return heap().i32[answer >> 2] !== 0;
  }
}
