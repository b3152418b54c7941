using System;
using System.Numerics;

namespace Eightway;

/// <summary>
/// Names a body with a pilot, in a world. Its properties read and change the actor as it is now. Once it has been
/// removed they throw an <see cref="EightwayException"/>, even if another has taken its place.
/// </summary>
public readonly partial struct Actor : IEquatable<Actor>
{
    private readonly World world;

    internal Actor(World world, double id) => (this.world, Id) = (world, id);

    /// <summary>False once it has been removed or its world disposed, and for the default value.</summary>
    public bool Exists => world is { IsDisposed: false } && Flat.WorldHas(Handle, Id) != 0;

    /// <summary>
    /// Its place in the spans of <see cref="World.ReadPositions"/> and the like. It is used again after removal.
    /// </summary>
    public int Index => Flat.ActorIndex(Id);

    /// <summary>What drove its last step, whether from a pad or from its pilot.</summary>
    public PadInput LastInput
    {
        get
        {
            Span<double> body = stackalloc double[BodyRecord.Slots];
            Flat.WorldGetBody(Handle, Id, body);
            return new PadInput
            {
                Angle = (int)body[BodyRecord.InputAngle],
                Aim = (int)body[BodyRecord.InputAim],
                Strength = (int)body[BodyRecord.InputStrength],
                Traits = (InputTraits)body[BodyRecord.InputFlags],
                Buttons = (PadButtons)body[BodyRecord.InputButtons],
            };
        }
    }

    /// <summary>Times its feel's speed, for a slow or a haste; 0 is a stun. It keeps its goal.</summary>
    public float SpeedScale
    {
        get
        {
            Span<double> state = stackalloc double[StateRecord.Slots];
            Flat.WorldGetState(Handle, Id, state);
            return (float)state[StateRecord.SpeedScale];
        }
        set => Flat.WorldSetSpeedScale(Handle, Id, value);
    }

    internal double Id { get; }

    private WorldHandle Handle => (world ?? throw NoActor()).Handle;

    /// <summary>Whether both name the same actor of the same world.</summary>
    public static bool operator ==(Actor left, Actor right) => left.Equals(right);

    /// <summary>Whether they name different actors.</summary>
    public static bool operator !=(Actor left, Actor right) => !left.Equals(right);

    /// <summary>A copy of its feel.</summary>
    public Feel GetFeel()
    {
        var feel = new Feel();
        Flat.WorldGetFeel(Handle, Id, feel.Values);
        return feel;
    }

    /// <summary>Gives it another feel. The world copies it.</summary>
    public void SetFeel(Feel feel) =>
        Flat.WorldSetFeel(Handle, Id, (feel ?? throw new ArgumentNullException(nameof(feel))).Values);

    /// <summary>Holds an input, in place of any goal, until another is set.</summary>
    public void Drive(PadInput input)
    {
        Span<double> values = stackalloc double[InputRecord.Slots];
        input.Write(values);
        Flat.WorldSetInput(Handle, Id, values);
    }

    /// <summary>Drops its goal and lets go of the pad.</summary>
    public void Stop() => Drive(default);

    /// <summary>Adds a knock-back, in px/s. It fades by itself.</summary>
    public void Push(Vector2 velocity) => Flat.WorldPush(Handle, Id, velocity.X, velocity.Y);

    /// <summary>Sends it so many px in that time, at one speed, unless something stops it. It keeps its goal.</summary>
    public void Dash(Vector2 distance, float seconds) => Flat.WorldDash(Handle, Id, distance.X, distance.Y, seconds);

    /// <summary>The soonest that it could come within so many px of another. Walls are ignored.</summary>
    public Meeting TimeToReach(Actor target, float within = 0)
    {
        Span<double> meeting = stackalloc double[MeetingRecord.Slots];
        Flat.WorldTimeToReach(Handle, Id, target.IdIn(world), within, meeting);
        return new Meeting(meeting);
    }

    /// <summary>
    /// The options for it to walk to a point: its place, box and mask, and its feel's ways and costs.
    /// </summary>
    /// <param name="point">The route's end.</param>
    /// <param name="reuse">Options to fill in and return, in place of new ones.</param>
    public RouteOptions RouteTo(Vector2 point, RouteOptions? reuse = null)
    {
        reuse ??= new RouteOptions();
        Flat.WorldRouteDef(Handle, Id, point.X, point.Y, reuse.Values);
        return reuse;
    }

    /// <inheritdoc/>
    public bool Equals(Actor other) => world == other.world && Id == other.Id;

    /// <inheritdoc/>
    public override bool Equals(object? obj) => obj is Actor other && Equals(other);

    /// <inheritdoc/>
    public override int GetHashCode() => Id.GetHashCode();

    /// <inheritdoc/>
    public override string ToString() => world is null ? "No actor" : $"Actor {Index}";

    /// <summary>Its number, which would name some other actor in another world.</summary>
    internal double IdIn(World expected) => (world ?? throw NoActor()) == expected
        ? Id
        : throw new EightwayException(ErrorCode.Stale, "the actor is of another world");

    private static EightwayException NoActor() =>
        new(ErrorCode.Stale, "the actor is a default value, and not one that World.Add made");
}
