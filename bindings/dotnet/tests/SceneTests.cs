namespace Eightway.Tests;

/// <summary>Builds examples/scenes/bindings.json through the package's own calls.</summary>
internal static class SceneTests
{
    private static readonly (int Tick, PadKeys Keys)[] Script =
    [
        (0, PadKeys.Right),
        (40, PadKeys.Down | PadKeys.Right),
        (130, PadKeys.Down),
        (170, PadKeys.Right),
        (300, PadKeys.Up),
        (360, PadKeys.Up | PadKeys.Left),
        (420, PadKeys.None),
    ];

    public static void The_shared_scene_gets_the_commands_hash()
    {
        using Level level = CreateLevel();
        using var world = new World(level, new WorldOptions { Seed = 7 });
        Actor[] actors = AddActors(world);
        GiveGoals(actors);
        var pad = new Pad();
        for (int tick = 0; tick < 600; tick++)
        {
            if (tick is 60 or 240)
            {
                level[11, 4] = tick == 60 ? LevelTile.Wall : LevelTile.Free;
            }
            if (tick == 300)
            {
                level.SetShapeMask(0, WallMask.None);
            }
            if (tick == 450)
            {
                level.SetLinkMask(0, WallMask.None);
            }
            actors[0].Drive(pad.Read(Script.Last(entry => entry.Tick <= tick).Keys));
            if (tick == 200)
            {
                actors[0].Push(new Vector2(120, -60));
            }
            if (tick == 330)
            {
                actors[0].Dash(new Vector2(-30, 0), 0.2f);
            }
            if (tick is 20 or 80)
            {
                actors[1].SpeedScale = tick == 20 ? 0.5f : 1;
            }
            if (tick == 30)
            {
                world.OrderGroup([actors[18], actors[19]], new Vector2(296, 184), Formation.Line, 20);
            }
            world.Step();
        }
        Equal($"{world.ComputeHash():x16}", Environment.GetEnvironmentVariable("EIGHTWAY_HASH"));
    }

    private static Level CreateLevel() => Level.FromRows(
        [
            "########################",
            "#..........#...........#",
            "#..........#...........#",
            "#..iiii....#....mmm....#",
            "#..iiii.........mmm....#",
            "#..iiii....#....mmm....#",
            "#..........#...........#",
            "#..........#...........#",
            "#....##....#...........#",
            "#....##....#..bbbbb....#",
            "#..........#...........#",
            "#......................#",
            "#......................#",
            "########################",
        ],
        new LevelOptions
        {
            Legend = { ['i'] = new() { Terrain = 1 }, ['m'] = new() { Terrain = 2 }, ['b'] = new() { Terrain = 3 } },
            Shapes = { new Shape(new Area(312, 112, 328, 128)), new Shape(new(32, 176), new(64, 176), new(32, 144)) },
            Links = { new LevelLink(new(1, 7), new(22, 7), 0.25f, BothWays: true) },
        });

    private static Actor[] AddActors(World world)
    {
        Actor Add(float x, float y, ActorOptions options)
        {
            options.Feel.Terrains[1] = new TerrainEffect { StartTime = 1.5f };
            options.Feel.Terrains[2] = new TerrainEffect { SpeedScale = 0.5f };
            options.Feel.Terrains[3] = new TerrainEffect { Belt = new Vector2(40, 0) };
            return world.Add(new Vector2(x, y), options);
        }
        return
        [
            Add(40, 40, new() { Radius = 6, Feel = new() { Speed = 90, StartTime = 0.2f, Assist = 4 } }),
            Add(40, 104, new() { Radius = 6 }),
            Add(136, 40, new() { Feel = new() { Speed = 70, Ways = Ways.Four } }),
            Add(280, 72, new() { Radius = 6 }),
            Add(344, 184, new() { Radius = 6, Feel = new() { Speed = 80, StartTime = 0.3f } }),
            Add(24, 72, new() { Radius = 5, Size = new Vector2(10, 10) }),
            Add(216, 40, new()),
            Add(232, 104, new() { Feel = new(FeelPreset.Instant) }),
            Add(120, 104, new() { Radius = 6 }),
            Add(344, 72, new() { Feel = new(FeelPreset.Ice) }),
            Add(216, 184, new() { ReactionTime = 0.25f }),
            Add(72, 200, new()),
            Add(24, 24,
                new() { Radius = 6, Feel = new() { Speed = 64, Ways = Ways.Four, Grid = true, TurnTime = 0.1f } }),
            Add(24, 40, new()),
            Add(152, 136, new()),
            Add(104, 184, new()),
            Add(200, 120, new()),
            Add(312, 24, new()),
            Add(120, 200, new() { Radius = 6 }),
            Add(152, 200, new() { Radius = 6 }),
            Add(264, 120, new()),
            Add(280, 120, new()),
            Add(136, 88, new() { Width = 14, Shape = ActorShape.Box, Weight = 1 }),
        ];
    }

    private static void GiveGoals(Actor[] actors)
    {
        actors[1].GoTo(new Vector2(344, 40));
        actors[2].Patrol([new(136, 40), new(136, 184), new(264, 184)]);
        actors[3].Wander(48);
        actors[4].Chase(actors[0]);
        actors[5].Escort(actors[1], new Vector2(-16, 0));
        actors[6].KeepDistance(actors[0], 48, 80);
        actors[7].Circle(actors[3], 40, clockwise: false);
        actors[8].Flee([actors[0], actors[4]]);
        actors[9].Drift(actors[2]);
        actors[10].Dodge(actors[0], [actors[2], actors[7]]);
        actors[11].Mix([new Wish(actors[1]), new Wish(actors[4], Weight: -2, Range: 100)]);
        actors[12].Patrol(
            [new(24, 24), new(120, 24), new(120, 56)], PatrolEnd.Reverse, [default, new(0.5f, Vector2.UnitY)]);
        actors[13].Trail(actors[12], 16);
        actors[14].GoToAny([new(200, 24), new(360, 152)]);
        actors[15].GoToArea(new Area(240, 176, 288, 200));
        actors[16].GoBeside(new Area(80, 128, 112, 160));
        actors[17].Pursue(IntentKind.Rest, new Vector2(264, 24));
        actors[20].Flock(60);
        actors[21].Flock(60);
    }
}
