using System;
using System.Numerics;

namespace Eightway;

/// <summary>A region to look in, edges included. Walls hide nobody.</summary>
public readonly record struct ActorQuery
{
    private readonly QueryKind kind;
    private readonly Area area;
    private readonly Vector2 point, direction;
    private readonly float radius, spread;

    private ActorQuery(QueryKind kind, Area area, Vector2 point, float radius, Vector2 direction, float spread) =>
        (this.kind, this.area, this.point, this.radius, this.direction, this.spread) =
        (kind, area, point, radius, direction, spread);

    /// <summary>All within so many px of a point.</summary>
    public static ActorQuery Circle(Vector2 centre, float radius) =>
        new(QueryKind.Circle, default, centre, radius, default, 0);

    /// <summary>All in a rectangle.</summary>
    public static ActorQuery Rectangle(Area area) => new(QueryKind.Area, area, default, 0, default, 0);

    /// <summary>All that a watcher would see, but for walls.</summary>
    /// <param name="tip">Where it stands.</param>
    /// <param name="radius">How far it sees, in px.</param>
    /// <param name="direction">The way that it looks, of any length.</param>
    /// <param name="spread">The radians to each side of that, from 0 to pi.</param>
    public static ActorQuery Cone(Vector2 tip, float radius, Vector2 direction, float spread) =>
        new(QueryKind.Cone, default, tip, radius, direction, spread);

    internal void Write(Span<double> values)
    {
        const double AnglesInRadian = 32768 / Math.PI;
        Records.Write(values, QueryDefRecord.Rect, area);
        Records.Write(values, QueryDefRecord.Point, point);
        (values[QueryDefRecord.Kind], values[QueryDefRecord.Radius]) = ((int)kind, radius);
        values[QueryDefRecord.Direction] = PadInput.FromVector(direction).Angle;
        values[QueryDefRecord.Spread] = Math.Round(spread * AnglesInRadian);
    }
}

// Asking who is where.
public sealed partial class World
{
    /// <summary>The actor whose centre is nearest a point and within the radius of it, if there is one.</summary>
    /// <param name="point">In px.</param>
    /// <param name="radius">In px.</param>
    /// <param name="groups">It must be in one of these groups, one to a bit.</param>
    /// <param name="except">One to leave out.</param>
    public Actor? FindNearest(Vector2 point, float radius, uint groups = uint.MaxValue, Actor? except = null) =>
        ActorOrNull(Flat.WorldNearest(Handle, point.X, point.Y, radius, groups, except?.IdIn(this) ?? 0));

    /// <summary>
    /// Finds the actors whose centres are within the radius of a point, and returns how many there are.
    /// </summary>
    /// <param name="point">In px.</param>
    /// <param name="radius">In px.</param>
    /// <param name="actors">Takes as many as fit, in order of index.</param>
    /// <param name="groups">They must be in one of these groups, one to a bit.</param>
    public int FindWithin(Vector2 point, float radius, Span<Actor> actors, uint groups = uint.MaxValue)
    {
        return NameFound(Flat.WorldWithin(Handle, point.X, point.Y, radius, groups, RoomFor(actors)), actors);
    }

    /// <summary>Finds the actors in a region, and returns how many there are.</summary>
    /// <param name="query">The region.</param>
    /// <param name="actors">Takes as many as fit, in order of index.</param>
    /// <param name="groups">They must be in one of these groups, one to a bit.</param>
    /// <param name="except">One to leave out.</param>
    /// <param name="touching">Any part of an actor's circle or box counts, and not only its centre.</param>
    public int Find(
        ActorQuery query, Span<Actor> actors, uint groups = uint.MaxValue, Actor? except = null, bool touching = false)
    {
        Span<double> def = stackalloc double[QueryDefRecord.Slots];
        Span<int> count = stackalloc int[1];
        query.Write(def);
        (def[QueryDefRecord.Groups], def[QueryDefRecord.Touching]) = (groups, touching ? 1 : 0);
        def[QueryDefRecord.Except] = except?.IdIn(this) ?? 0;
        Flat.WorldQuery(Handle, def, RoomFor(actors), count);
        return NameFound(count[0], actors);
    }

    /// <summary>Finds the actors that stand in a wall or outside the level, and returns how many there are.</summary>
    public int FindInWalls(Span<Actor> actors) => NameFound(Flat.WorldInWalls(Handle, RoomFor(actors)), actors);

    /// <summary>Whether an actor or a wall stops a ray, or a moving circle, on its way.</summary>
    /// <param name="from">In px.</param>
    /// <param name="to">In px.</param>
    /// <param name="hit">The first that it meets.</param>
    /// <param name="radius">In px; 0 is a ray.</param>
    /// <param name="groups">The actors that stop it, of those that have a radius.</param>
    /// <param name="mask">The walls that stop it.</param>
    /// <param name="except">An actor that does not, such as the one that shoots.</param>
    public bool Cast(Vector2 from, Vector2 to, out CastHit hit, float radius = 0, uint groups = uint.MaxValue,
        WallMask mask = WallMask.All, Actor? except = null)
    {
        Span<double> def = stackalloc double[CastDefRecord.Slots];
        Span<double> values = stackalloc double[CastHitRecord.Slots];
        Records.Write(def, CastDefRecord.From, from);
        Records.Write(def, CastDefRecord.To, to);
        (def[CastDefRecord.Radius], def[CastDefRecord.Groups]) = (radius, groups);
        (def[CastDefRecord.Mask], def[CastDefRecord.Except]) = ((double)mask, except?.IdIn(this) ?? 0);
        Flat.WorldCast(Handle, def, values);
        hit = new CastHit(values, this);
        return values[CastHitRecord.Found] != 0;
    }

    private Span<double> RoomFor(Span<Actor> actors) => Scratch(Math.Min(actors.Length, MaxActors));

    /// <summary>Names the actors whose numbers a search has left in that room, and returns its count.</summary>
    private int NameFound(int count, Span<Actor> actors)
    {
        NameActors(Scratch(Math.Min(count, actors.Length)), actors);
        return count;
    }
}
