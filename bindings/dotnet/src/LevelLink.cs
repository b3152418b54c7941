using System;

namespace Eightway;

/// <summary>Stairs, a door or a teleporter. Routes use it, or go round it.</summary>
/// <param name="From">A body whose centre enters this cell is taken.</param>
/// <param name="To">It is set down at rest in the middle of this one, as soon as there is room.</param>
/// <param name="Time">The seconds for which it stands first.</param>
/// <param name="BothWays">Whether it leads back too.</param>
/// <param name="Mask">It takes a body whose mask shares a bit with this. None is off.</param>
public record struct LevelLink(Cell From, Cell To, float Time = 0, bool BothWays = false, WallMask Mask = WallMask.All)
{
    internal static LevelLink Read(Span<double> values) => new(
        Records.ReadCell(values, LinkRecord.From), Records.ReadCell(values, LinkRecord.To),
        (float)values[LinkRecord.Time], values[LinkRecord.BothWays] != 0, (WallMask)values[LinkRecord.Mask]);

    internal readonly void Write(Span<double> values)
    {
        Records.Write(values, LinkRecord.From, From);
        Records.Write(values, LinkRecord.To, To);
        (values[LinkRecord.Time], values[LinkRecord.BothWays]) = (Time, BothWays ? 1 : 0);
        values[LinkRecord.Mask] = (double)Mask;
    }
}
