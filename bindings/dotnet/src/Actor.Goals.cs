using System;
using System.Numerics;

namespace Eightway;

/// <summary>One of the wishes that <see cref="Actor.Mix"/> weighs.</summary>
/// <param name="Target">Whom it is about.</param>
/// <param name="Weight">Above 0 to chase the target, and below 0 to avoid it.</param>
/// <param name="Range">The px at which it has faded to nothing; 0 never fades.</param>
public record struct Wish(Actor Target, float Weight = 1, float Range = 0);

/// <summary>What a patrol does at a waypoint. The default value runs through it.</summary>
/// <param name="Time">The seconds for which it stands there.</param>
/// <param name="Facing">The way that it looks meanwhile; zero is the way that it came.</param>
public record struct PatrolPause(float Time, Vector2 Facing = default);

// Each of these hands the actor to its pilot. Setting the goal that it already has changes nothing.
public readonly partial struct Actor
{
    /// <summary>Comes to rest at a point, by a route if walls are in the way.</summary>
    public void GoTo(Vector2 point) => Start(GoalKind.GoTo).With(GoalRecord.Point, point).Give();

    /// <summary>Comes to rest at the nearest free place with its centre inside an area.</summary>
    public void GoToArea(Area area) => Start(GoalKind.GoToArea).With(area).Give();

    /// <summary>Comes to rest next to an area, such as a building, and faces it.</summary>
    public void GoBeside(Area area) => Start(GoalKind.GoToBeside).With(area).Give();

    /// <summary>Comes to rest at whichever point is nearest by route. <see cref="WaypointIndex"/> says which.</summary>
    public void GoToAny(ReadOnlySpan<Vector2> points) => Start(GoalKind.GoToAny, points.Length).Through(points).Give();

    /// <summary>Passes each point in turn, and starts again.</summary>
    public void Patrol(ReadOnlySpan<Vector2> points) => Patrol(points, PatrolEnd.Loop);

    /// <summary>Passes each point in turn, or waits there.</summary>
    /// <param name="points">In px.</param>
    /// <param name="then">What it does after the last.</param>
    /// <param name="pauses">One for each of the first points.</param>
    /// <param name="first">The index to start at, or null to go on where its last patrol left off.</param>
    public void Patrol(
        ReadOnlySpan<Vector2> points, PatrolEnd then, ReadOnlySpan<PatrolPause> pauses = default, int? first = 0)
    {
        if (pauses.Length > points.Length)
        {
            throw new ArgumentException("There are more pauses than points.", nameof(pauses));
        }
        GoalWriter goal = Start(GoalKind.Patrol, points.Length).Through(points);
        for (int i = 0; i < pauses.Length; i++)
        {
            goal.Item(i)[GoalItemRecord.Wait] = pauses.At(i).Time;
            Records.Write(goal.Item(i), GoalItemRecord.Facing, pauses.At(i).Facing);
        }
        goal.With(GoalRecord.Then, (int)then).With(GoalRecord.FirstWaypoint, first ?? Flat.Resume).Give();
    }

    /// <summary>Strolls and pauses at random, within the radius of its home: by default, where it is now.</summary>
    public void Wander(float radius, Vector2? home = null) =>
        Start(GoalKind.Wander).With(GoalRecord.Point, home ?? Position).With(GoalRecord.Radius, radius).Give();

    /// <summary>Meets the target, leading it.</summary>
    public void Chase(Actor target) => Start(GoalKind.Chase).About(target).Give();

    /// <summary>Stays within reach of the target, or of a slot beside it.</summary>
    public void Escort(Actor target, Vector2 offset = default) =>
        Start(GoalKind.Escort).About(target).With(GoalRecord.Offset, offset).Give();

    /// <summary>Stays in a band round the target, in px.</summary>
    public void KeepDistance(Actor target, float nearest, float furthest) => Start(GoalKind.KeepDistance).About(target)
        .With(GoalRecord.Nearest, nearest).With(GoalRecord.Furthest, furthest).Give();

    /// <summary>Goes round the target.</summary>
    public void Circle(Actor target, float radius, bool clockwise = true) => Start(GoalKind.Circle).About(target)
        .With(GoalRecord.Radius, radius).With(GoalRecord.Clockwise, clockwise ? 1 : 0).Give();

    /// <summary>Gets away from a threat.</summary>
    public void Flee(Actor threat) => Start(GoalKind.Flee, 1).Against(0, threat).Give();

    /// <summary>Gets away from up to 64 threats.</summary>
    public void Flee(ReadOnlySpan<Actor> threats) => Start(GoalKind.Flee, threats.Length).Against(threats).Give();

    /// <summary>Heads for the target, with up to 90 degrees of random error.</summary>
    public void Drift(Actor target) => Start(GoalKind.Drift).About(target).Give();

    /// <summary>Heads for the target, and turns away from up to 64 bullets.</summary>
    public void Dodge(Actor target, ReadOnlySpan<Actor> bullets = default) =>
        Start(GoalKind.Dodge, bullets.Length).About(target).Against(bullets).Give();

    /// <summary>Weighs up to 64 wishes into one input.</summary>
    public void Mix(ReadOnlySpan<Wish> wishes)
    {
        GoalWriter goal = Start(GoalKind.Mix, wishes.Length);
        for (int i = 0; i < wishes.Length; i++)
        {
            Span<double> item = goal.Against(i, wishes.At(i).Target).Item(i);
            (item[GoalItemRecord.Weight], item[GoalItemRecord.Range]) = (wishes.At(i).Weight, wishes.At(i).Range);
        }
        goal.Give();
    }

    /// <summary>Walks where the leader walked, so many px behind along its way.</summary>
    public void Trail(Actor leader, float gap) => Start(GoalKind.Trail).About(leader).With(GoalRecord.Gap, gap).Give();

    /// <summary>Roams with the others that flock within so many px, and share a group with it.</summary>
    public void Flock(float range) => Start(GoalKind.Flock).With(GoalRecord.Radius, range).Give();

    /// <summary>
    /// A behaviour of the game's own: call it as often as every tick. The pilot sees to routes, holds and braking.
    /// </summary>
    /// <param name="intent">What is asked.</param>
    /// <param name="point">To rest at, pass, meet or keep near.</param>
    /// <param name="velocity">That of the point in px/s; or the way to run, or to face at rest.</param>
    /// <param name="nearest">To keep: the least px from the point.</param>
    /// <param name="furthest">To keep: the most.</param>
    public void Pursue(IntentKind intent, Vector2 point = default, Vector2 velocity = default, float nearest = 0,
        float furthest = 0) =>
        Start(GoalKind.Custom).With(GoalRecord.Intent, (int)intent).With(GoalRecord.Point, point)
            .With(GoalRecord.Velocity, velocity).With(GoalRecord.Nearest, nearest).With(GoalRecord.Furthest, furthest)
            .Give();

    /// <summary>Its goal as it is now.</summary>
    public Goal GetGoal() => GetGoal(default, out _);

    /// <summary>Its goal as it is now, with its waypoints, threats or wishes.</summary>
    /// <param name="items">Takes as many of them as fit.</param>
    /// <param name="itemCount">How many there are.</param>
    public Goal GetGoal(Span<GoalItem> items, out int itemCount)
    {
        WorldHandle handle = Handle;
        Span<double> goal = stackalloc double[GoalRecord.Slots];
        Span<double> values = world.Scratch(items.Length * GoalItemRecord.Slots);
        Span<int> count = stackalloc int[1];
        Flat.WorldGetGoal(handle, Id, goal, values, count);
        itemCount = count[0];
        for (int i = 0; i < Math.Min(itemCount, items.Length); i++)
        {
            items[i] = new GoalItem(values[(i * GoalItemRecord.Slots)..], world);
        }
        return new Goal(goal, world);
    }

    private GoalWriter Start(GoalKind kind, int itemCount = 0) => new(world ?? throw NoActor(), Id, kind, itemCount);
}
