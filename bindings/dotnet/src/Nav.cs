using System;
using System.Numerics;
using System.Runtime.InteropServices;

namespace Eightway;

/// <summary>Finds routes and flow fields over one level. One thread may use it at a time.</summary>
public sealed class Nav : IDisposable
{
    private readonly NavHandle handle = new();

    /// <summary>Makes a nav of its own. A world with a level already has one: <see cref="World.Nav"/>.</summary>
    public Nav(Level level, NavOptions? options = null)
    {
        LevelHandle used = (level ?? throw new ArgumentNullException(nameof(level))).Handle;
        Flat.NavCreate(used, (options ?? new NavOptions()).Values, out IntPtr made);
        handle.Own(made);
        handle.Use(used);
    }

    internal NavHandle Handle => handle.IsDisposed ? throw new ObjectDisposedException(nameof(Nav)) : handle;

    /// <summary>
    /// Finds a shortest route that the body can walk. With no path, it leads to the nearest place that can be reached.
    /// It stops at the first link that it takes: ask again from <see cref="Route.LinkExit"/>.
    /// </summary>
    /// <param name="options">The two ends, and the body.</param>
    /// <param name="points">Takes as many as fit of the route's start, corners and end.</param>
    public Route Find(RouteOptions options, Span<Vector2> points)
    {
        Span<double> route = stackalloc double[RouteRecord.Slots];
        Flat.NavFind(Handle, (options ?? throw new ArgumentNullException(nameof(options))).Values, points, route);
        return new Route(route);
    }

    /// <summary>The same, to whichever of some areas is nearest by route, in place of the options' end.</summary>
    /// <param name="options">The start, and the body.</param>
    /// <param name="goals">A point is an area with no extent. <see cref="Route.Goal"/> says which is chosen.</param>
    /// <param name="points">Takes as many as fit of the route's start, corners and end.</param>
    public Route FindNearest(RouteOptions options, ReadOnlySpan<Area> goals, Span<Vector2> points)
    {
        Span<double> route = stackalloc double[RouteRecord.Slots];
        Flat.NavFindNearest(Handle, (options ?? throw new ArgumentNullException(nameof(options))).Values,
            MemoryMarshal.Cast<Area, Vector2>(goals), points, route);
        return new Route(route);
    }

    /// <summary>
    /// Reads, at the route's start, the flow field that leads to its end. All who share an end cost one search.
    /// </summary>
    public Flow ReadFlow(RouteOptions options)
    {
        Span<double> flow = stackalloc double[FlowRecord.Slots];
        Flat.NavFlow(Handle, (options ?? throw new ArgumentNullException(nameof(options))).Values, flow);
        return new Flow(flow);
    }

    /// <summary>
    /// Allows searches so many steps in all, or any number with null. Call it every tick to refill it, or set
    /// <see cref="WorldOptions.SearchBudget"/>.
    /// </summary>
    public void SetBudget(int? steps) => Flat.NavSetBudget(Handle, steps < 0
        ? throw new ArgumentOutOfRangeException(nameof(steps), steps, "A budget cannot be negative.")
        : steps ?? Flat.NoBudget);

    /// <summary>Frees the nav, as soon as no world uses it.</summary>
    public void Dispose() => handle.Dispose();
}
