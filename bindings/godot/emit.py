"""Which fields each kind of goal reads. The add-on is in C, so the rest of its declarations are flat.h itself."""
from generator.surface import NOTICE, Surface

SOURCES = ["src/goal_methods.c", "src/world_groups.c", "src/world_signals.c"]


def goal_mark(kind: str) -> str:
    """The method that gives this goal."""
    return f"(goal){{EW_FLAT_GOAL_KIND_{kind.upper()},"


def event_mark(kind: str) -> str:
    """The row that names its signal."""
    return f"[EW_FLAT_EVENT_KIND_{kind.upper()}] ="


def emit(surface: Surface) -> dict[str, str]:
    reads = {goal.name: [f"FIELD_{name.upper()}" for name in goal.fields]
             + [f"ITEM_{name.upper()}" for name in goal.item_fields] for goal in surface.goals.values()}
    names = dict.fromkeys(name for fields in reads.values() for name in fields)
    lines = [f"/* {NOTICE} */", "/* clang-format off */",
             "#ifndef EIGHTWAY_GODOT_GOAL_FIELDS_H", "#define EIGHTWAY_GODOT_GOAL_FIELDS_H", "",
             "#include <eightway/flat.h>", "",
             "/* The fields of a goal, and of each of its items. */", "enum {",
             *(f"    {name} = 1 << {bit}," for bit, name in enumerate(names)), "};", "",
             "/* Those that each kind reads. */", "static const unsigned GOAL_FIELDS[] = {",
             *(f"    [EW_FLAT_GOAL_KIND_{kind.upper()}] = {' | '.join(fields) or 0},"
               for kind, fields in reads.items()),
             "};", "", "#endif", ""]
    return {"src/goal_fields.h": "\n".join(lines)}
