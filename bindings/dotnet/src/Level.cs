using System;
using System.Numerics;

namespace Eightway;

/// <summary>
/// Walls and terrain: a grid of tiles, plus shapes. All outside it is wall. Any number of threads may read one level,
/// while none changes it.
/// </summary>
public sealed partial class Level : IDisposable
{
    private readonly LevelHandle handle = new();
    private readonly double[] info = new double[LevelInfoRecord.Slots];

    internal LevelHandle Handle => handle.IsDisposed ? throw new ObjectDisposedException(nameof(Level)) : handle;

    /// <summary>
    /// What a cell holds. Setting it, as for a door, is seen at once by bodies and routes. A cell outside the grid is
    /// wall to everyone.
    /// </summary>
    public LevelTile this[int column, int row]
    {
        get
        {
            Span<double> values = stackalloc double[TileRecord.Slots];
            Flat.LevelGetTile(Handle, column, row, values);
            return new LevelTile(values);
        }
        set
        {
            Span<double> values = stackalloc double[TileRecord.Slots];
            value.Write(values);
            Flat.LevelSetTile(Handle, column, row, values);
        }
    }

    /// <summary>The cell that holds a point, which may be outside the grid.</summary>
    public Cell CellAt(Vector2 point)
    {
        Span<Cell> cell = stackalloc Cell[1];
        Flat.LevelCellAt(Handle, point.X, point.Y, cell);
        return cell[0];
    }

    /// <summary>The middle of a cell, in px.</summary>
    public Vector2 CentreOf(Cell cell)
    {
        Span<Vector2> centre = stackalloc Vector2[1];
        Flat.LevelCellCentre(Handle, cell.Column, cell.Row, centre);
        return centre[0];
    }

    /// <summary>The terrain number under a point; 0 outside the grid.</summary>
    public int TerrainAt(Vector2 point) => Flat.LevelTerrainAt(Handle, point.X, point.Y);

    /// <summary>A copy of the shape at that index of <see cref="LevelOptions.Shapes"/>, as it is now.</summary>
    public Shape GetShape(int index)
    {
        var values = new double[ShapeRecord.Slots];
        Flat.LevelGetShape(Handle, index, values);
        return new Shape(values);
    }

    /// <summary>Changes whom a shape stops.</summary>
    public void SetShapeMask(int index, WallMask mask) => Flat.LevelSetShapeMask(Handle, index, mask);

    /// <summary>The link at that index of <see cref="LevelOptions.Links"/>, as it is now.</summary>
    public LevelLink GetLink(int index)
    {
        Span<double> values = stackalloc double[LinkRecord.Slots];
        Flat.LevelGetLink(Handle, index, values);
        return LevelLink.Read(values);
    }

    /// <summary>Changes whom a link takes. <see cref="WallMask.None"/> switches it off.</summary>
    public void SetLinkMask(int index, WallMask mask) => Flat.LevelSetLinkMask(Handle, index, mask);

    /// <summary>Whether a wall stops a ray on its way, and where. Touching one is a hit.</summary>
    public bool CastRay(Vector2 from, Vector2 to, out Hit hit, WallMask mask = WallMask.All)
    {
        Span<double> values = stackalloc double[HitRecord.Slots];
        Flat.LevelCastRay(Handle, from.X, from.Y, to.X, to.Y, mask, values);
        hit = new Hit(values);
        return hit.Kind != HitKind.None;
    }

    /// <summary>Whether a wall stops a box of that size on its way, and where. Grazing one is no hit.</summary>
    public bool CastBox(Vector2 from, Vector2 to, Vector2 size, out Hit hit, WallMask mask = WallMask.All)
    {
        Span<double> values = stackalloc double[HitRecord.Slots];
        Flat.LevelCastBox(Handle, from.X, from.Y, to.X, to.Y, size.X, size.Y, mask, values);
        hit = new Hit(values);
        return hit.Kind != HitKind.None;
    }

    /// <summary>Whether a box is partly inside a wall.</summary>
    public bool Overlaps(Vector2 centre, Vector2 size, WallMask mask = WallMask.All)
    {
        Span<int> overlaps = stackalloc int[1];
        Flat.LevelOverlaps(Handle, centre.X, centre.Y, size.X, size.Y, mask, overlaps);
        return overlaps[0] != 0;
    }

    /// <summary>Frees the level, as soon as no world or nav uses it.</summary>
    public void Dispose() => handle.Dispose();
}
