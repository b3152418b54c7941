using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Eightway;

public sealed partial class Level
{
    /// <summary>Makes a level whose cells are all free, or one with no grid.</summary>
    public Level(LevelOptions options) : this(options, ReadOnlySpan<int>.Empty)
    {
    }

    /// <summary>Makes a level from a game's own tile numbers. All is copied.</summary>
    /// <param name="options">Its columns, rows and the rest.</param>
    /// <param name="tiles">A number for each cell, row by row.</param>
    /// <param name="palette">What each number means. With none, 0 is free and the rest are wall.</param>
    public Level(LevelOptions options, ReadOnlySpan<int> tiles, ReadOnlySpan<LevelTile> palette = default)
        : this(DefOf(options), options, MemoryMarshal.AsBytes(tiles), sizeof(int), palette)
    {
    }

    private Level(
        double[] def, LevelOptions options, ReadOnlySpan<byte> tiles, int tileBytes, ReadOnlySpan<LevelTile> palette)
    {
        var paletteValues = new double[palette.Length * TileRecord.Slots];
        for (int i = 0; i < palette.Length; i++)
        {
            palette.At(i).Write(paletteValues.AsSpan(i * TileRecord.Slots));
        }
        def[LevelDefRecord.TileBytes] = tileBytes;
        Flat.LevelCreate(def, tiles, paletteValues, ValuesOf(options.Shapes), out IntPtr made);
        if (options.Links.Count > 0)
        {
            using var unlinked = new LevelHandle();
            unlinked.Own(made);
            Flat.LevelCopy(unlinked, default, ValuesOf(options.Links), (float)Flat.Auto, out made);
        }
        Own(made);
    }

    private Level(IntPtr made) => Own(made);

    /// <summary>Makes a level from rows of text, such as <c>"#..#"</c>.</summary>
    /// <param name="rows">Of one length, in the characters of <see cref="LevelOptions.Legend"/>.</param>
    /// <param name="options">All but its columns and rows are used.</param>
    public static Level FromRows(IReadOnlyList<string> rows, LevelOptions? options = null)
    {
        if ((rows ?? throw new ArgumentNullException(nameof(rows))).Count == 0 || rows[0].Length == 0)
        {
            throw new ArgumentException("A level needs at least one cell.", nameof(rows));
        }
        options ??= new LevelOptions();
        return FromGrid(DefOf(options), options, rows[0].Length, rows.Count, (x, y) =>
        {
            if (rows[y].Length != rows[0].Length)
            {
                throw new ArgumentException($"Row {y} has {rows[y].Length} cells, not {rows[0].Length}.", nameof(rows));
            }
            return options.Legend.TryGetValue(rows[y][x], out LevelTile tile)
                ? tile
                : throw new ArgumentException($"Row {y} has '{rows[y][x]}', which is not in the legend.", nameof(rows));
        });
    }

    /// <summary>Makes a level by asking what each of its cells holds.</summary>
    /// <param name="options">Its columns, rows and the rest.</param>
    /// <param name="tileAt">Is called once for each cell, from <see cref="LevelOptions.FirstCell"/> on.</param>
    public static Level FromCells(LevelOptions options, Func<Cell, LevelTile> tileAt)
    {
        double[] def = DefOf(options);
        _ = tileAt ?? throw new ArgumentNullException(nameof(tileAt));
        Cell first = options.FirstCell;
        return FromGrid(def, options, options.Columns, options.Rows,
            (x, y) => tileAt(new Cell(first.Column + x, first.Row + y)));
    }

    /// <summary>A level like this one as it is now.</summary>
    /// <param name="shapes">More, which come after its own, in the copy's units.</param>
    /// <param name="links">Likewise.</param>
    /// <param name="pixelSize">That of the copy, whose lengths are scaled to suit; by default the same.</param>
    public Level Copy(IList<Shape>? shapes = null, IList<LevelLink>? links = null, float? pixelSize = null)
    {
        Flat.LevelCopy(Handle, ValuesOf(shapes ?? []), ValuesOf(links ?? []), pixelSize ?? PixelSize, out IntPtr made);
        return new Level(made);
    }

    private void Own(IntPtr made)
    {
        handle.Own(made);
        Flat.LevelGetInfo(handle, info);
    }

    private static double[] ValuesOf(IList<Shape> shapes)
    {
        var values = new double[shapes.Count * ShapeRecord.Slots];
        for (int i = 0; i < shapes.Count; i++)
        {
            shapes[i].Write(values.AsSpan(i * ShapeRecord.Slots, ShapeRecord.Slots));
        }
        return values;
    }

    private static double[] ValuesOf(IList<LevelLink> links)
    {
        var values = new double[links.Count * LinkRecord.Slots];
        for (int i = 0; i < links.Count; i++)
        {
            links[i].Write(values.AsSpan(i * LinkRecord.Slots));
        }
        return values;
    }

    private static double[] DefOf(LevelOptions options) =>
        (double[])(options ?? throw new ArgumentNullException(nameof(options))).Values.Clone();

    private static Level FromGrid(
        double[] def, LevelOptions options, int columns, int rows, Func<int, int, LevelTile> tileAt)
    {
        (def[LevelDefRecord.Columns], def[LevelDefRecord.Rows]) = (columns, rows);
        // The library refuses any other size, and says why.
        bool isPossible = columns > 0 && rows > 0 && (long)columns * rows <= Flat.MaxCells;
        var tiles = new ushort[isPossible ? columns * rows : 0];
        var palette = new List<LevelTile>();
        var numbers = new Dictionary<LevelTile, ushort>();
        for (int i = 0; i < tiles.Length; i++)
        {
            LevelTile tile = tileAt(i % columns, i / columns);
            if (!numbers.TryGetValue(tile, out tiles[i]))
            {
                numbers[tile] = tiles[i] = checked((ushort)palette.Count);
                palette.Add(tile);
            }
        }
        return new Level(def, options, MemoryMarshal.AsBytes(tiles.AsSpan()), sizeof(ushort), palette.ToArray());
    }
}
