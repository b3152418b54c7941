using System;
using System.Numerics;

namespace Eightway;

/// <summary>Puts a goal's record and its items together, in its world's scratch memory.</summary>
internal readonly ref struct GoalWriter
{
    private readonly World world;
    private readonly double actor;
    private readonly Span<double> goal, items;

    public GoalWriter(World world, double actor, GoalKind kind, int itemCount)
    {
        Span<double> scratch = world.Scratch(GoalRecord.Slots + itemCount * GoalItemRecord.Slots);
        (this.world, this.actor) = (world, actor);
        goal = scratch[..GoalRecord.Slots];
        items = scratch[GoalRecord.Slots..];
        Flat.Defaults(GoalRecord.Id, goal);
        goal[GoalRecord.Kind] = (int)kind;
        for (int i = 0; i < itemCount; i++)
        {
            Flat.Defaults(GoalItemRecord.Id, Item(i));
        }
    }

    public Span<double> Item(int index) => items.Slice(index * GoalItemRecord.Slots, GoalItemRecord.Slots);

    public GoalWriter With(int slot, double number)
    {
        goal[slot] = number;
        return this;
    }

    public GoalWriter With(int slot, Vector2 vector)
    {
        Records.Write(goal, slot, vector);
        return this;
    }

    public GoalWriter With(Area area)
    {
        Records.Write(goal, GoalRecord.Area, area);
        return this;
    }

    public GoalWriter Through(ReadOnlySpan<Vector2> points)
    {
        for (int i = 0; i < points.Length; i++)
        {
            Records.Write(Item(i), GoalItemRecord.Point, points.At(i));
        }
        return this;
    }

    public GoalWriter About(Actor target) => With(GoalRecord.Target, target.IdIn(world));

    public GoalWriter Against(int index, Actor threat)
    {
        Item(index)[GoalItemRecord.Target] = threat.IdIn(world);
        return this;
    }

    public GoalWriter Against(ReadOnlySpan<Actor> threats)
    {
        for (int i = 0; i < threats.Length; i++)
        {
            Against(i, threats.At(i));
        }
        return this;
    }

    public void Give() => Flat.WorldSetGoal(world.Handle, actor, goal, items);
}
