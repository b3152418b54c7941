using System.Collections.Generic;
using System.Numerics;

// The options that are more than one field of a record. The rest of each class is generated.
namespace Eightway;

public sealed partial class ActorOptions
{
    /// <summary>How it moves; at first the smooth preset. The world copies it.</summary>
    public Feel Feel { get; set; } = new(FeelPreset.Smooth);

    /// <summary>
    /// The px across it, to walls and to others. Setting it makes <see cref="Size"/> that square, and
    /// <see cref="Radius"/> half of it.
    /// </summary>
    public float Width
    {
        get => Size.X;
        set => (Size, Radius) = (new Vector2(value), value / 2);
    }
}

public sealed partial class WorldOptions
{
    /// <summary>How routes are found, in a world with a level. With null, pilots do not look for any.</summary>
    public NavOptions? Nav { get; set; } = new();

    /// <summary>
    /// How many threads share a step, from 1 to 256, counting the caller's. The results are the same.
    /// </summary>
    public int Threads { get; set; } = 1;

    /// <summary>The kinds of event to give, besides arrivals, contacts and walls.</summary>
    public ISet<EventKind> Events { get; } = new HashSet<EventKind>();
}

public sealed partial class LevelOptions
{
    /// <summary>Walls that are not whole cells.</summary>
    public IList<Shape> Shapes { get; } = new List<Shape>();

    /// <summary>Stairs and teleporters.</summary>
    public IList<LevelLink> Links { get; } = new List<LevelLink>();

    /// <summary>
    /// What each character means to <see cref="Level.FromRows"/>. It has <c>#</c>, <c>.</c> and space.
    /// </summary>
    public IDictionary<char, LevelTile> Legend { get; } =
        new Dictionary<char, LevelTile> { ['#'] = LevelTile.Wall, ['.'] = default, [' '] = default };
}

public sealed partial class RouteOptions
{
    /// <summary>The cost per px of a terrain, by its number from 0 to 15.</summary>
    public float GetTerrainCost(int terrain) =>
        (float)Values[RouteDefRecord.TerrainCosts + Records.CheckTerrain(terrain)];

    /// <summary>Sets the cost per px of a terrain. It must be above 0, and starts at 1.</summary>
    public void SetTerrainCost(int terrain, float cost) =>
        Values[RouteDefRecord.TerrainCosts + Records.CheckTerrain(terrain)] = cost;
}
