using System;
using System.Numerics;
using System.Runtime.InteropServices;

namespace Eightway;

/// <summary>A cell of a level's grid. The top left corner of cell (0,0) is at (0,0).</summary>
/// <param name="Column">Grows to the right.</param>
/// <param name="Row">Grows downwards.</param>
[StructLayout(LayoutKind.Sequential)]
public record struct Cell(int Column, int Row);

/// <summary>An upright rectangle, in px.</summary>
/// <param name="Left">The least x.</param>
/// <param name="Top">The least y.</param>
/// <param name="Right">The greatest x.</param>
/// <param name="Bottom">The greatest y.</param>
[StructLayout(LayoutKind.Sequential)]
public record struct Area(float Left, float Top, float Right, float Bottom);

/// <summary>Directions, whole pixels and isometric views.</summary>
public static class Geometry
{
    /// <summary>The nearest of the eight directions, or <see cref="Direction.None"/> for zero.</summary>
    public static Direction DirectionOf(Vector2 vector) => Flat.DirOf(vector.X, vector.Y);

    /// <summary>The unit vector of a direction, or zero for <see cref="Direction.None"/>.</summary>
    public static Vector2 ToVector(this Direction direction) => PadInput.FromDirection(direction).ToVector();

    /// <summary>
    /// The whole pixel at which to draw a sprite that was last drawn at <paramref name="drawn"/>. Rounding each axis
    /// alone makes a diagonal shake.
    /// </summary>
    public static Vector2 FollowPixel(Vector2 drawn, Vector2 position, Vector2 velocity)
    {
        Span<Cell> pixel = stackalloc Cell[] { new((int)MathF.Round(drawn.X), (int)MathF.Round(drawn.Y)) };
        Flat.PixelFollow(pixel, position.X, position.Y, velocity.X, velocity.Y);
        return new Vector2(pixel[0].Column, pixel[0].Row);
    }

    /// <summary>
    /// Where a point of the square grid is drawn, among diamonds of size <paramref name="tile"/>. A cell of the grid is
    /// as many px square as a diamond is high.
    /// </summary>
    public static Vector2 IsometricToScreen(Vector2 point, Vector2 tile)
    {
        Span<Vector2> result = stackalloc Vector2[1];
        Flat.IsometricToScreen(point.X, point.Y, tile.X, tile.Y, result);
        return result[0];
    }

    /// <summary>The reverse of <see cref="IsometricToScreen"/>.</summary>
    public static Vector2 IsometricToGrid(Vector2 point, Vector2 tile)
    {
        Span<Vector2> result = stackalloc Vector2[1];
        Flat.IsometricToGrid(point.X, point.Y, tile.X, tile.Y, result);
        return result[0];
    }
}
