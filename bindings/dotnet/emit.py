"""The flat surface for C#: its calls with spans and exceptions, its enums, and a property for each field."""
import re
import textwrap
from xml.sax.saxutils import escape

from generator.surface import NOTICE, Enum, Field, Function, Parameter, Record, Surface, camel_case, pascal_case

SOURCES = ["src/*.cs"]

# Names that differ from the surface's, mostly to keep clear of UnityEngine's and MonoGame's.
TYPE_NAMES = {
    "error": "ErrorCode", "dir": "Direction", "preset": "FeelPreset", "opposite": "OppositeKeys", "style": "PilotStyle",
    "status": "ActorStatus", "key": "PadKeys", "button": "PadButtons", "input_flag": "InputTraits", "edge": "TileEdges",
    "mask": "WallMask", "input": "PadInput", "tile": "LevelTile", "event": "WorldEvent", "float": "float", "int": "int",
    "uint": "int", "whole": "long", "bool": "bool", "vec2": "Vector2", "rect": "Area", "action": "ActorAction"}
MEMBER_NAMES = {
    "e": "East", "se": "SouthEast", "s": "South", "sw": "SouthWest", "w": "West", "nw": "NorthWest", "n": "North",
    "ne": "NorthEast", "4": "Four", "8": "Eight", "goto": "GoTo", "io": "IO", "goto_any": "GoToAny",
    "goto_area": "GoToArea", "goto_beside": "GoToBeside", "rect": "Area"}
FIELD_NAMES = {"body.at": "Position", "body.push": "PushVelocity", "state.goal": "GoalKind", "flow.dir": "Direction",
               "input.flags": "Traits"}

# The XML docs of fields and of enums' values, where the surface has none and the name does not say enough.
DOCS = {
    "input.flags": "Whether it is aimed, and which axis was pressed last",
    "input.buttons": "Strafe holds the facing. The bits from Game up are the game's own",
    "level_def.rows": "How many cells there are from top to bottom",
    "level_info.columns": "How many cells there are across; 0 with no grid",
    "level_info.rows": "How many cells there are from top to bottom",
    "level_info.first_cell": "The top left cell",
    "level_info.shape_count": "How many shapes it has",
    "hit.kind": "What was met, if anything",
    "route.status": "Whether it reaches the goal",
    "route.turns": "How many corners it has",
    "flow.status": "Whether the field reaches the goal from here",
    "state.status": "How it is getting on with its goal",
    "state.goal": "What drives it",
    "goal.kind": "Which of the other members count",
    "goal.target": "Whom it is about, if anyone",
    "goal.clockwise": "The way round a circle",
    "goal_item.target": "The threat, or whom the wish is about",
    "event.kind": "What happened",
    "event.actor": "To whom it happened",
    "status.idle": "It has no goal",
    "status.arrived": "It is at rest at its goal, or within reach of its target",
    "status.blocked": "Something is in the way. It tries again now and then",
    "status.no_path": "No route leads to the goal. It goes as near as it can",
    "route_status.no_path": "The goal cannot be reached, and the route leads to the nearest place that can",
    "route_status.pending": "The budget ran out. Ask again with the same options",
    "routing.quick": "A shortest route, tidied of needless turns",
    "routing.fewest_turns": "No other shortest route has fewer turns",
    "routing.shared": "From a flow field, so that all who share a goal cost one search",
    "style.planned": "One turn, and a brake. The other styles are there to compare with",
    "event_kind.arrived": "The actor's status became Arrived",
    "event_kind.contact": "The actor touches the other, or passed through it",
    "event_kind.wall": "The actor presses into a wall",
    "event_kind.touch_began": "The first contact of the two. This kind and those after it come only when asked for",
    "event_kind.touch_ended": "The two have parted, or one has been removed",
    "event_kind.status": "Its status has changed to the event's number",
    "event_kind.terrain": "Its centre has entered that terrain",
    "event_kind.link": "It has come out of that link",
    "event_kind.waypoint": "Its patrol has reached that waypoint",
    "event_kind.wall_began": "It has run into a wall that it was not pressing on",
    "event_kind.touches_full": "Some touches found no room under MaxTouches. It names no actor",
    "level_info.link_count": "How many links it has",
    "level_info.pixel_size": "The length of a pixel in the game's units",
    "error.stale": "The actor has been removed, or is of another world",
    "error.full": "A capacity or a limit is reached",
    "error.format": "A snapshot is damaged, or of another level",
    "mask.wall": "Ordinary wall. The other seven bits are the game's own",
}

# Enums that bulk reads write as bytes; fields that are sets of 32 bits; and counts that may be null.
BYTE_ENUMS = {"dir", "status"}
GROUP_FIELDS = {"groups", "avoids", "blocks"}
NULL_COUNTS = {"body_kinds": "Flat.NavAuto", "flow_fields": "Flat.NavAuto", "search_budget": "Flat.NoBudget"}

# The records that are classes of options, and those that are structs.
OPTIONS = {"pad_def": "PadOptions", "clock_def": "ClockOptions", "feel": "Feel", "level_def": "LevelOptions",
           "nav_def": "NavOptions", "route_def": "RouteOptions", "world_def": "WorldOptions",
           "actor_def": "ActorOptions"}
RESULTS = ["hit", "route", "flow", "event", "meeting", "goal", "goal_item", "cast_hit"]
VALUES = ["input", "tile"]

NUMBERS = {"void": "void", "uint8": "byte", "int32": "int", "uint32": "uint", "float": "float", "double": "double",
           "char": "byte"}


def goal_mark(kind: str) -> str:
    return f"GoalKind.{member_name(kind)}"


def event_mark(kind: str) -> str:
    return f"EventKind.{member_name(kind)}"


def type_name(name: str) -> str:
    return TYPE_NAMES.get(name, pascal_case(name))


def member_name(name: str) -> str:
    return MEMBER_NAMES.get(name, pascal_case(name))


def summary(text: str) -> str:
    return f"/// <summary>{escape(text.rstrip('.'))}.</summary>\n"


def block(head: str, members: list[str], gap: str = "\n\n") -> str:
    return f"{head}\n{{\n{textwrap.indent(gap.join(members), '    ')}\n}}"


# ---- Calls ----

def extern_type(surface: Surface, function: Function, parameter: Parameter) -> str:
    if parameter.described in surface.objects and parameter.pointers == 1 and not function.name.endswith("_destroy"):
        return f"{pascal_case(parameter.type)}Handle"
    if parameter.type not in NUMBERS or parameter.described == "pointer":
        return "out IntPtr" if parameter.pointers == 2 else "IntPtr"
    return NUMBERS[parameter.type] + "*" * parameter.pointers


def managed_type(surface: Surface, parameter: Parameter) -> str:
    """Of one number, or of one item of a span."""
    if parameter.described in surface.enums or parameter.described in ("vec2", "cell"):
        return type_name(parameter.described)
    return "byte" if parameter.type == "void" and parameter.pointers else NUMBERS[parameter.type]


def wrap_function(surface: Surface, function: Function) -> str:
    """The call with a span for each pointer, which throws if it fails."""
    parameters, arguments, pins = [], [], []
    span, record_size = "", 1
    for each in function.parameters:
        name, native = "@" + camel_case(each.name), extern_type(surface, function, each)
        if each.described in ("size", "count"):
            arguments.append(str(record_size) if each.described == "size" else f"{span}.Length / {record_size}")
        elif each.name == "error":
            arguments.append("error")
        elif native.endswith("*"):
            span = name
            record_size = surface.records[each.described].size if each.described in surface.records else 1
            parameters.append(f"{'ReadOnly' * each.is_const}Span<{managed_type(surface, each)}> {name}")
            pins.append(f"fixed ({managed_type(surface, each)}* {name}Pointer = &MemoryMarshal.GetReference({name}))")
            arguments.append(f"({native}){name}Pointer")
        elif each.described in surface.enums:
            parameters.append(f"{managed_type(surface, each)} {name}")
            arguments.append(f"({native}){name}")
        else:
            parameters.append(f"{native} {name}")
            arguments.append("out " * native.startswith("out ") + name)
    call = f"ew_flat_{function.name}({', '.join(arguments)})".replace(" / 1,", ",").replace(" / 1)", ")")
    returns = function.returns
    gives = {"result": "void", "text": "IntPtr"}.get(returns.described, managed_type(surface, returns))
    if function.can_fail:
        lines = ["byte* error = stackalloc byte[ErrorBytes];", *pins, f"Check({call}, error);"]
    else:
        lines = [*pins, f"{call};" if gives == "void" else f"return ({gives}){call};"]
    return block(f"public static {gives} {pascal_case(function.name)}({', '.join(parameters)})", lines, "\n")


def declare_function(surface: Surface, function: Function) -> str:
    parameters = ", ".join(f"{extern_type(surface, function, each)} @{each.name}" for each in function.parameters)
    return ("[DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]\n"
            f"private static extern {extern_type(surface, function, function.returns)} "
            f"ew_flat_{function.name}({parameters});\n\n{wrap_function(surface, function)}")


def declare_slots(record: Record) -> str:
    slots = [f"public const int {pascal_case(each.name)} = {each.slot};" for each in record.fields]
    return block(f"internal static class {pascal_case(record.name)}Record",
                 [f"public const int Id = {record.id};", f"public const int Slots = {record.size};", *slots], "\n")


def calls(surface: Surface) -> list[str]:
    constants = "\n".join(f"public const {'int' if isinstance(each.value, int) else 'double'} "
                          f"{pascal_case(each.name)} = {each.value!r};" for each in surface.constants.values())
    handles = [block(f"internal sealed class {name}Handle : NativeHandle",
                     [f"protected override void Destroy() => Flat.{name}Destroy(handle);"])
               for name in map(pascal_case, surface.objects)]
    functions = [declare_function(surface, each) for each in surface.functions.values()]
    return [block("internal static unsafe partial class Flat", [constants, *functions]), *handles,
            *map(declare_slots, surface.records.values())]


# ---- Enums ----

def declare_enum(surface: Surface, enum: Enum) -> str:
    members = {"none": 0, **enum.members} if enum.is_flags else enum.members
    lines = []
    for name, value in members.items():
        doc = surface.goals[name].doc if enum.name == "goal_kind" else DOCS.get(f"{enum.name}.{name}")
        lines.append(f"{summary(doc) if doc else ''}{member_name(name)} = {value},")
    head = f"public enum {type_name(enum.name)}" + " : byte" * (enum.name in BYTE_ENUMS)
    return summary(enum.doc) + "[Flags]\n" * enum.is_flags + block(head, lines, "\n")


def enums(surface: Surface) -> list[str]:
    return ["#pragma warning disable CS1591 // The values with no summary need none.",
            *(declare_enum(surface, each) for each in surface.enums.values())]


# ---- Properties ----

class Property:
    """A field of a record, as C# sees it."""

    def __init__(self, record: Record, field: Field) -> None:
        self.field = field
        self.name = FIELD_NAMES.get(f"{record.name}.{field.name}", pascal_case(field.name))
        self.slot = f"{pascal_case(record.name)}Record.{pascal_case(field.name)}"
        self.auto = "Flat.Auto" if field.may_be_auto else NULL_COUNTS.get(field.name, "")
        self.type = "uint" if field.name in GROUP_FIELDS else type_name(field.type)
        may_be_nobody = field.type == "actor" and (record.name, field.name) != ("event", "actor")
        self.type += "?" * bool(self.auto or may_be_nobody)
        label = re.sub(r"\B[A-Z]", lambda letter: " " + letter[0].lower(), self.name)
        doc = f"{label}: {field.doc}" if field.doc else DOCS.get(f"{record.name}.{field.name}", label)
        doc += ". Null asks for the default" * bool(self.auto)
        self.head = summary(doc) + f"public {self.type} {self.name}"

    def read(self, values: str) -> str:
        number = f"{values}[{self.slot}]"
        if self.field.width > 1:
            return f"Records.Read{self.type}({values}, {self.slot})"
        if self.field.type == "actor":
            return f"world.ActorOrNull({number})" if self.type.endswith("?") else f"new Actor(world, {number})"
        if self.auto:
            return f"{number} == {self.auto} ? null : ({self.type}){number}"
        return f"{number} != 0" if self.type == "bool" else f"({self.type}){number}"

    def write(self, values: str, value: str) -> str:
        if self.field.width > 1:
            return f"Records.Write({values}, {self.slot}, {value})"
        if self.auto:
            return f"{values}[{self.slot}] = {value} ?? {self.auto}"
        return f"{values}[{self.slot}] = " + (f"{value} ? 1 : 0" if self.type == "bool" else f"(double){value}")


def properties(record: Record, *leave_out: str) -> list[Property]:
    """Arrays, and a body's input, are wrapped by hand."""
    return [Property(record, each) for each in record.fields
            if each.count == 1 and not each.member.startswith("input.") and each.name not in leave_out]


def stored_in(values: str, each: Property) -> str:
    return block(each.head, [f"get => {each.read(values)};", f"set => {each.write(values, 'value')};"], "\n")


def declare_storage(record: Record, values: str) -> str:
    slots = f"{pascal_case(record.name)}Record"
    return f"internal double[] {values} {{ get; }} = Records.Defaults({slots}.Id, {slots}.Slots);"


def declare_options(surface: Surface, record: Record) -> str:
    members = [declare_storage(record, "Values"),
               *(stored_in("Values", each) for each in properties(record, "tile_bytes", "events"))]
    if record.name == "actor_def":
        body = surface.records["body"]
        at_start = properties(body, "at", "push", "input_ticks", "facing_ticks")
        members += [declare_storage(body, "Body"), *(stored_in("Body", each) for each in at_start)]
    return summary(record.doc) + block(f"public sealed partial class {OPTIONS[record.name]}", members)


def declare_struct(record: Record) -> str:
    name, fields, can_change = type_name(record.name), properties(record, "found"), record.name in VALUES
    world = ", World world" * any(each.field.type == "actor" for each in fields)
    members = [block(f"internal {name}(Span<double> values{world})",
                     [f"{each.name} = {each.read('values')};" for each in fields], "\n"),
               *(f"{each.head} {{ get;{' set;' * can_change} }}" for each in fields)]
    if can_change:
        members.append(block("internal readonly void Write(Span<double> values)",
                             [each.write("values", each.name) + ";" for each in fields], "\n"))
    head = f"public {'readonly ' * (not can_change)}partial record struct {name}"
    return summary(record.doc) + block(head, members)


def actor_property(record: Record, call: str, each: Property, can_change: bool) -> str:
    """It asks the world each time, so it is never out of date."""
    fetch = [f"Span<double> values = stackalloc double[{pascal_case(record.name)}Record.Slots];",
             f"Flat.WorldGet{call}(Handle, Id, values);"]
    accessors = [block("get", [*fetch, f"return {each.read('values')};"], "\n")]
    if can_change:
        accessors.append(block("set", [*fetch, each.write("values", "value") + ";",
                                       f"Flat.WorldSet{call}(Handle, Id, values);"], "\n"))
    return block(each.head, accessors, "\n")


def records(surface: Surface) -> list[str]:
    of_actor = [actor_property(surface.records[name], call, each, name != "state")
                for name, call in (("body", "Body"), ("actor_def", "Def"), ("state", "State"))
                for each in properties(surface.records[name], "seed", "speed_scale")]
    of_level = [f"{each.head} => {each.read('info')};" for each in properties(surface.records["level_info"])]
    return [*(declare_options(surface, surface.records[name]) for name in OPTIONS),
            *(declare_struct(surface.records[name]) for name in RESULTS + VALUES),
            block("public readonly partial struct Actor", of_actor),
            block("public sealed partial class Level", of_level)]


def emit(surface: Surface) -> dict[str, str]:
    top = (f"// <auto-generated/>\n// {NOTICE}\n#nullable enable\nusing System;\nusing System.Numerics;\n"
           "using System.Runtime.InteropServices;\n\nnamespace Eightway;")
    files = {"Flat": calls, "Enums": enums, "Records": records}
    return {f"src/Generated/{name}.g.cs": "\n\n".join([top, *parts(surface)]) + "\n" for name, parts in files.items()}
