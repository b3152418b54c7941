using System;
using System.Collections;
using System.Collections.Generic;

namespace Eightway;

public sealed partial class World
{
    private const uint UsualEvents =
        1 << (int)EventKind.Arrived | 1 << (int)EventKind.Contact | 1 << (int)EventKind.Wall;

    private uint eventKinds = UsualEvents;

    // It starts with room for two events an actor, and doubles when a step has more than ever before.
    private double[] events;

    /// <summary>
    /// What happened in the last step, for <c>foreach</c>. A contact or a wall is reported on each step that it lasts,
    /// and a contact once for its pair. The events of an actor that is removed on the way are left out, but for
    /// <see cref="EventKind.TouchEnded"/>.
    /// </summary>
    public WorldEvents Events => new(this);

    /// <summary>Sets the kinds of event to give from the next step on, besides arrivals, contacts and walls.</summary>
    public void AskForEvents(IEnumerable<EventKind> kinds)
    {
        uint bits = UsualEvents;
        foreach (EventKind kind in kinds ?? throw new ArgumentNullException(nameof(kinds)))
        {
            bits |= kind switch
            {
                EventKind.TouchBegan or EventKind.TouchEnded => 1u << (int)kind | 1u << (int)EventKind.TouchesFull,
                EventKind.Status or EventKind.Terrain or EventKind.Link or EventKind.Waypoint or EventKind.WallBegan
                    => 1u << (int)kind,
                _ => 0,
            };
        }
        Flat.WorldSetEvents(Handle, bits);
        eventKinds = bits;
    }

    internal int ReadEvents()
    {
        int count = Flat.WorldEvents(Handle, eventKinds, events);
        if (count * EventRecord.Slots > events.Length)
        {
            events = new double[2 * count * EventRecord.Slots];
            Flat.WorldEvents(Handle, eventKinds, events);
        }
        return count;
    }

    internal WorldEvent EventAt(int index) => new(events.AsSpan(index * EventRecord.Slots), this);
}

/// <summary>The events of a world's last step. A <c>foreach</c> over them allocates nothing.</summary>
public readonly struct WorldEvents : IEnumerable<WorldEvent>
{
    private readonly World world;

    internal WorldEvents(World world) => this.world = world;

    /// <summary>Reads the events. Do not step the world, or read them again, before the last.</summary>
    public Enumerator GetEnumerator() => new(world);

    IEnumerator<WorldEvent> IEnumerable<WorldEvent>.GetEnumerator() => GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    /// <summary>Goes through the events.</summary>
    public struct Enumerator : IEnumerator<WorldEvent>
    {
        private readonly World world;
        private readonly int count;
        private int next;

        internal Enumerator(World world) => (this.world, count) = (world, world.ReadEvents());

        /// <inheritdoc/>
        public WorldEvent Current { get; private set; }

        readonly object IEnumerator.Current => Current;

        /// <inheritdoc/>
        public bool MoveNext()
        {
            while (next < count)
            {
                Current = world.EventAt(next++);
                if (Current.Kind is EventKind.TouchEnded or EventKind.TouchesFull ||
                    (Current.Actor.Exists && Current.Other?.Exists != false))
                {
                    return true;
                }
            }
            return false;
        }

        /// <inheritdoc/>
        public void Reset() => next = 0;

        /// <inheritdoc/>
        public readonly void Dispose()
        {
        }
    }
}
