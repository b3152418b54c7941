using System;
using System.Numerics;
using System.Runtime.InteropServices;

namespace Eightway;

/// <summary>
/// Owns actors and steps them together, with avoidance, events and snapshots. Units are pixels and seconds, with x to
/// the right and y down. One thread may use it at a time.
/// </summary>
public sealed partial class World : IDisposable
{
    // What the library takes for no level and no nav.
    private static readonly LevelHandle OpenField = new();
    private static readonly NavHandle NoRoutes = new();

    private readonly WorldHandle handle = new();
    private readonly ActorOptions usualActor = new();
    private readonly NavOptions? navOptions;
    private double[] scratch;

    /// <summary>Makes a world with no actors.</summary>
    /// <param name="level">Null for an open field.</param>
    /// <param name="options">Its capacities, rate and the rest.</param>
    public World(Level? level = null, WorldOptions? options = null)
    {
        options ??= new WorldOptions();
        navOptions = options.Nav;
        Workers? workers = options.Threads == 1 ? null : new Workers(options.Threads);
        try
        {
            Nav = NavFor(level);
            Flat.WorldCreate(options.Values, level?.Handle ?? OpenField, Nav?.Handle ?? NoRoutes,
                workers is null ? IntPtr.Zero : Workers.Runner, workers?.Address ?? IntPtr.Zero, out IntPtr made);
            handle.Own(made);
        }
        catch
        {
            Nav?.Dispose();
            workers?.Dispose();
            throw;
        }
        handle.Use(level?.Handle ?? OpenField, Nav?.Handle ?? NoRoutes);
        handle.Companion = workers;
        (Level, MaxActors, Rate) = (level, options.MaxActors, options.Rate);
        scratch = new double[Math.Max(MaxActors, GoalRecord.Slots + Flat.MaxGoalTargets * GoalItemRecord.Slots)];
        events = new double[2 * MaxActors * EventRecord.Slots];
        AskForEvents(options.Events);
    }

    /// <summary>The native library's version, as "major.minor.patch".</summary>
    public static string LibraryVersion => Marshal.PtrToStringUTF8(Flat.Version()) ?? "";

    /// <summary>Its level, if it has one. Disposing the world does not dispose this.</summary>
    public Level? Level { get; private set; }

    /// <summary>What finds its actors' routes, if anything does. It is disposed with the world.</summary>
    public Nav? Nav { get; private set; }

    /// <summary>The most actors at once. A span of this length holds any bulk read.</summary>
    public int MaxActors { get; }

    /// <summary>Ticks per second.</summary>
    public float Rate { get; }

    /// <summary>How many actors there are.</summary>
    public int Count => Flat.WorldCount(Handle);

    /// <summary>How many steps have been taken.</summary>
    public long Tick => (long)Flat.WorldTick(Handle);

    /// <summary>A buffer of this many bytes holds a snapshot of the world as it is now.</summary>
    public int SnapshotSize => checked((int)Flat.WorldSnapshotSize(Handle));

    internal bool IsDisposed => handle.IsDisposed;

    internal WorldHandle Handle => IsDisposed ? throw new ObjectDisposedException(nameof(World)) : handle;

    /// <summary>Adds an actor that the game drives, until it is given a goal.</summary>
    /// <param name="position">Its centre.</param>
    /// <param name="options">They are copied, so one set serves for many actors.</param>
    public Actor Add(Vector2 position, ActorOptions? options = null)
    {
        options ??= usualActor;
        Span<double> body = stackalloc double[BodyRecord.Slots];
        Span<double> id = stackalloc double[1];
        options.Body.CopyTo(body);
        Records.Write(body, BodyRecord.At, position);
        Flat.WorldAdd(Handle, body, options.Values, options.Feel.Values, id);
        return new Actor(this, id[0]);
    }

    /// <summary>Removes an actor. Those whose target it was go idle.</summary>
    public void Remove(Actor actor) => Flat.WorldRemove(Handle, actor.IdIn(this));

    /// <summary>
    /// Puts another level, or an open field, under the actors, as when walls are added. They keep their bodies and
    /// goals, and find new routes with a new <see cref="Nav"/>.
    /// </summary>
    public void SetLevel(Level? level)
    {
        Nav? nav = NavFor(level);
        try
        {
            Flat.WorldSetLevel(Handle, level?.Handle ?? OpenField, nav?.Handle ?? NoRoutes);
            handle.Use(level?.Handle ?? OpenField, nav?.Handle ?? NoRoutes);
            (Level, Nav, nav) = (level, nav, Nav);
        }
        finally
        {
            nav?.Dispose(); // the old one, or the new one if it was refused
        }
    }

    /// <summary>Every actor decides from the state as it is, and then all move by one tick.</summary>
    public void Step() => Flat.WorldStep(Handle);

    /// <summary>
    /// Sends actors to a point together, at the pace of the slowest. They file through gaps and form up again, and
    /// meanwhile their goal is <see cref="GoalKind.Formation"/>.
    /// </summary>
    /// <param name="actors">The group.</param>
    /// <param name="point">For its middle.</param>
    /// <param name="formation">A box or a line lies across its way.</param>
    /// <param name="spacing">The px between places; by default a third more than the widest member.</param>
    public void OrderGroup(
        ReadOnlySpan<Actor> actors, Vector2 point, Formation formation = Formation.Keep, float? spacing = null)
    {
        Span<double> def = stackalloc double[GroupDefRecord.Slots];
        Records.Write(def, GroupDefRecord.Point, point);
        (def[GroupDefRecord.Formation], def[GroupDefRecord.Spacing]) = ((int)formation, spacing ?? Flat.Auto);
        Flat.WorldOrderGroup(Handle, IdsOf(actors), def);
    }

    /// <summary>A hash of the state, the same on every platform. <c>eightway sim --hash</c> prints it in hex.</summary>
    public ulong ComputeHash()
    {
        Span<uint> halves = stackalloc uint[2];
        Flat.WorldHash(Handle, halves);
        return (ulong)halves[0] << 32 | halves[1];
    }

    /// <summary>Writes a snapshot of the actors, their goals and the level's changes, and returns its length.</summary>
    /// <param name="buffer">Of at least <see cref="SnapshotSize"/> bytes.</param>
    public int Save(Span<byte> buffer)
    {
        Span<int> written = stackalloc int[1];
        Flat.WorldSave(Handle, buffer, written);
        return written[0];
    }

    /// <summary>A snapshot in a new array.</summary>
    public byte[] Save()
    {
        var snapshot = new byte[SnapshotSize];
        Array.Resize(ref snapshot, Save(snapshot));
        return snapshot;
    }

    /// <summary>
    /// Puts the world and its level back as they were saved. Drop the <see cref="Actor"/> values that were made since
    /// then, since they will be given out again.
    /// </summary>
    public void Restore(ReadOnlySpan<byte> snapshot) => Flat.WorldRestore(Handle, snapshot);

    /// <summary>
    /// The same for a saved game whose map may since have been patched: bodies and goals come back, and plans are made
    /// afresh. Then ask <see cref="FindInWalls"/>.
    /// </summary>
    /// <returns>How many saved changes to the level the patch has overruled.</returns>
    public int RestorePatched(ReadOnlySpan<byte> snapshot)
    {
        Span<int> dropped = stackalloc int[1];
        Flat.WorldRestorePatched(Handle, snapshot, dropped);
        return dropped[0];
    }

    /// <summary>Frees the world, its nav and its threads.</summary>
    public void Dispose()
    {
        handle.Dispose();
        Nav?.Dispose();
    }

    internal Actor? ActorOrNull(double id) => id == 0 ? null : new Actor(this, id);

    /// <summary>
    /// Memory for the length of one call. It has room for every actor, and grows only for a longer list.
    /// </summary>
    internal Span<double> Scratch(int length)
    {
        if (scratch.Length < length)
        {
            scratch = new double[length];
        }
        return scratch.AsSpan(0, length);
    }

    private Nav? NavFor(Level? level) => level is null || navOptions is null ? null : new Nav(level, navOptions);

    private void NameActors(Span<double> ids, Span<Actor> actors)
    {
        for (int i = 0; i < ids.Length; i++)
        {
            actors[i] = ActorOrNull(ids[i]) ?? default;
        }
    }
}
