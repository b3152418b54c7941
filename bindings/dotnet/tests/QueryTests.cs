namespace Eightway.Tests;

internal static class QueryTests
{
    private static Level TwoFloors() => Level.FromRows(
        ["....#....", "....#...."], new LevelOptions { Links = { new LevelLink(new(3, 0), new(5, 1)) } });

    public static void Casts_and_queries_find_actors_and_walls()
    {
        using Level level = Level.FromRows(Room);
        using var world = new World(level);
        Actor archer = world.Add(LeftOfWall, new() { Width = 12 });
        Actor goblin = world.Add(new(56, 24), new() { Width = 12 });
        Equal((world.Cast(LeftOfWall, RightOfWall, out CastHit hit, except: archer), hit.Actor), (true, goblin));
        Near(hit.Point, new Vector2(50, 24), 0.01f);
        Equal((world.Cast(LeftOfWall, RightOfWall, out hit, groups: 0), hit.Actor), (true, null));
        Equal(hit.Cell, new Cell(5, 1));
        Equal(world.Cast(new(24, 56), new(56, 56), out _), false);

        var found = new Actor[1];
        Equal((world.Find(ActorQuery.Cone(new(40, 24), 30, Vector2.UnitX, 0.5f), found), found[0]), (1, goblin));
        Equal((world.Find(ActorQuery.Rectangle(new(28, 0, 52, 40)), found, touching: true), found[0]), (2, archer));
        Equal(world.Find(ActorQuery.Circle(LeftOfWall, 10), found, except: archer), 0);
    }

    public static void A_route_stops_at_a_link_in_any_units()
    {
        using Level inPixels = TwoFloors();
        using Level level = inPixels.Copy(pixelSize: 1f / 16);
        using var nav = new Nav(level);
        var options = new RouteOptions { From = new(0.5f, 0.5f), Size = new(0.75f, 0.75f) };
        Route route = nav.FindNearest(options, [new(8.5f, 0.5f, 8.5f, 0.5f), new(6, 1, 7, 2)], default);
        Equal((route.Status, route.Goal, route.Link), (RouteStatus.Found, 1, 0));
        Equal(route.LinkExit, new Vector2(5.5f, 1.5f));
        level.SetLinkMask(0, WallMask.None);
        Equal(level.GetLink(0), new LevelLink(new(3, 0), new(5, 1), Mask: WallMask.None));
    }

    public static void More_kinds_of_event_come_when_asked_for()
    {
        using Level level = TwoFloors();
        using var world = new World(level, new WorldOptions { Events = { EventKind.Link, EventKind.TouchEnded } });
        Actor walker = world.Add(new(8, 8), new() { Width = 12 });
        Actor plate = world.Add(new(120, 24), new() { Width = 12, Blocks = 0, Groups = 0 });
        walker.GoTo(plate.Position);
        int links = 0;
        for (int tick = 0; tick < 200; tick++)
        {
            world.Step();
            links += world.Events.Count(each => each.Kind == EventKind.Link);
        }
        world.Remove(plate);
        world.Step();
        Equal((links, world.Events.Single().Kind, world.Events.Single().Other), (1, EventKind.TouchEnded, plate));
    }

    public static void A_save_opens_on_a_patched_level_and_tells_who_is_in_a_wall()
    {
        using Level old = Level.FromRows(["...."]), patched = Level.FromRows(["..#."]);
        using World saved = new(old), world = new(patched);
        saved.Add(new Vector2(8, 8));
        saved.Add(new Vector2(40, 8));
        var found = new Actor[2];
        Equal((world.RestorePatched(saved.Save()), world.FindInWalls(found), found[0].Index), (0, 1, 1));
    }
}
