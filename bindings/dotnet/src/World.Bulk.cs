using System;
using System.Numerics;
using System.Runtime.InteropServices;

namespace Eightway;

// Reading and changing many actors in one call.
public sealed partial class World
{
    /// <summary>
    /// Writes each actor's centre at its <see cref="Actor.Index"/>, and zero where there is no actor.
    /// </summary>
    /// <returns>How many were written: the highest index plus 1.</returns>
    /// <exception cref="ArgumentException">The span is too short. <see cref="MaxActors"/> is always enough.</exception>
    public int ReadPositions(Span<Vector2> positions) => CheckRoom(
        Flat.WorldRead(Handle, positions, default, default, default, default, positions.Length), positions.Length);

    /// <summary>As <see cref="ReadPositions"/>, for velocities in px/s with what is left of pushes.</summary>
    public int ReadVelocities(Span<Vector2> velocities) => CheckRoom(
        Flat.WorldRead(Handle, default, velocities, default, default, default, velocities.Length), velocities.Length);

    /// <summary>As <see cref="ReadPositions"/>, for facings.</summary>
    public int ReadFacings(Span<Direction> facings) => CheckRoom(
        Flat.WorldRead(Handle, default, default, MemoryMarshal.AsBytes(facings), default, default, facings.Length),
        facings.Length);

    /// <summary>As <see cref="ReadPositions"/>, for statuses.</summary>
    public int ReadStatuses(Span<ActorStatus> statuses) => CheckRoom(
        Flat.WorldRead(Handle, default, default, default, MemoryMarshal.AsBytes(statuses), default, statuses.Length),
        statuses.Length);

    /// <summary>As <see cref="ReadPositions"/>, for the actors themselves.</summary>
    public int ReadActors(Span<Actor> actors)
    {
        Span<double> ids = Scratch(MaxActors);
        int count = Flat.WorldRead(Handle, default, default, default, default, ids, ids.Length);
        NameActors(ids[..CheckRoom(count, actors.Length)], actors);
        return count;
    }

    /// <summary>Puts each actor at its position. It changes all or none.</summary>
    public void SetPositions(ReadOnlySpan<Actor> actors, ReadOnlySpan<Vector2> positions) =>
        Flat.WorldWritePositions(Handle, IdsOf(actors, positions), positions);

    /// <summary>Drives each actor along its vector, as <see cref="PadInput.FromVector"/> reads it.</summary>
    public void Drive(ReadOnlySpan<Actor> actors, ReadOnlySpan<Vector2> tilts) =>
        Flat.WorldWriteInputs(Handle, IdsOf(actors, tilts), tilts);

    /// <summary>Sends each actor to its point.</summary>
    public void GoTo(ReadOnlySpan<Actor> actors, ReadOnlySpan<Vector2> points) =>
        Flat.WorldWriteGotos(Handle, IdsOf(actors, points), points);

    /// <summary>Pushes each actor, in px/s.</summary>
    public void Push(ReadOnlySpan<Actor> actors, ReadOnlySpan<Vector2> velocities) =>
        Flat.WorldWritePushes(Handle, IdsOf(actors, velocities), velocities);

    private static int CheckRoom(int needed, int length) => needed <= length
        ? needed
        : throw new ArgumentException($"The span has room for {length} actors, but needs it for {needed}.");

    private Span<double> IdsOf(ReadOnlySpan<Actor> actors, ReadOnlySpan<Vector2> vectors)
    {
        if (actors.Length != vectors.Length)
        {
            throw new ArgumentException($"There are {actors.Length} actors, but {vectors.Length} vectors.");
        }
        return IdsOf(actors);
    }

    private Span<double> IdsOf(ReadOnlySpan<Actor> actors)
    {
        Span<double> ids = Scratch(actors.Length);
        for (int i = 0; i < ids.Length; i++)
        {
            ids[i] = actors.At(i).IdIn(this);
        }
        return ids;
    }
}
