"""The flat surface for LuaJIT's FFI, and the annotations that follow from it."""
from generator import c
from generator.surface import NOTICE, Enum, Field, Record, Surface, pascal_case

SOURCES = ["eightway/*.lua"]

# The enums that reach users as strings, and the records that do as tables.
NAMED_ENUMS = ["dir", "ways", "preset", "diagonal", "opposite", "dead_zone_shape", "hit_kind", "routing",
               "route_status", "style", "status", "goal_kind", "event_kind", "edge", "action", "actor_shape",
               "intent_kind", "patrol_end", "formation"]
OPTION_RECORDS = ["pad_def", "feel", "body", "nav_def", "route_def", "world_def", "actor_def"]
RESULT_RECORDS = ["level_info", "hit", "route", "flow", "meeting"]

# Sets of bits that a scene writes as lists of numbers, and how many bits each has.
BIT_LISTS = {"mask": 8, "groups": 32, "avoids": 32, "blocks": 32}

TYPES = {"float": "number", "int": "integer", "uint": "integer", "whole": "integer", "bool": "boolean",
         "vec2": "eightway.Point", "cell": "eightway.Point", "rect": "number[]"}


def goal_mark(kind: str) -> str:
    return f'start_goal("{kind}")'


def event_mark(kind: str) -> str:
    return f"EVENT_KIND.{kind}"


def member_name(enum: Enum, name: str) -> str:
    """As a scene spells it."""
    if name.isdigit():
        return name
    return f'"{name.upper() if enum.name == "dir" and name != "none" else name}"'


def declare_enum(enum: Enum) -> str:
    members = "".join(f"        [{member_name(enum, name)}] = {value},\n" for name, value in enum.members.items())
    return f"    {enum.name} = {{\n{members}    }},\n"


def declare_field(field: Field) -> str:
    extras = ", auto = true" * field.may_be_auto + f", count = {field.count}" * (field.count > 1)
    if field.name in BIT_LISTS:
        extras += f", bits = {BIT_LISTS[field.name]}"
    return f'        ["{field.name}"] = {{ slot = {field.slot}, type = "{field.type}"{extras} }},\n'


def declare_record(record: Record) -> str:
    fields = "".join(map(declare_field, record.fields))
    return f"    {record.name} = {{ id = {record.id}, size = {record.size}, fields = {{\n{fields}    }} }},\n"


def declarations(surface: Surface) -> str:
    c_lines = [*c.typedefs(surface), *map(c.prototype, surface.functions.values())]
    constants = "".join(f"flat.{each.name.upper()} = {each.value!r}\n" for each in surface.constants.values())
    return ("local flat = {}\n\nflat.declarations = [[\n" + "\n".join(c_lines) + f"\n]]\n\n{constants}\n"
            f"flat.enums = {{\n{''.join(map(declare_enum, surface.enums.values()))}}}\n\n"
            f"flat.records = {{\n{''.join(map(declare_record, surface.records.values()))}}}\n\nreturn flat\n")


def annotate_enum(enum: Enum) -> str:
    members = "|".join(member_name(enum, name) for name in enum.members)
    return f"---{enum.doc}\n---@alias eightway.{pascal_case(enum.name)} {members}\n"


def annotate_field(field: Field, optional: bool) -> str:
    kind = "integer[]" if field.name in BIT_LISTS else TYPES.get(field.type, f"eightway.{pascal_case(field.type)}")
    kind = f"table<integer, {kind}>" if field.count > 1 else kind + '|"auto"' * field.may_be_auto
    return f"---@field {field.name}{'?' * optional} {kind} {field.doc}".rstrip() + "\n"


def annotate_record(record: Record) -> str:
    # Members of a nested struct are grouped in a table of their own, which is annotated by hand, as the events are.
    fields = [each for each in record.fields if not each.member.startswith(("terrains[]", "input.", "core.events"))]
    lines = "".join(annotate_field(each, record.name in OPTION_RECORDS) for each in fields)
    return f"---{record.doc}\n---@class eightway.{pascal_case(record.name)}Fields\n{lines}"


def annotations(surface: Surface) -> str:
    return "\n".join(["---@meta\n", *(annotate_enum(surface.enums[name]) for name in NAMED_ENUMS),
                      *(annotate_record(surface.records[name]) for name in OPTION_RECORDS + RESULT_RECORDS)])


def emit(surface: Surface) -> dict[str, str]:
    return {"eightway/flat.lua": f"-- {NOTICE}\n{declarations(surface)}",
            "eightway/annotations.lua": f"-- {NOTICE}\n{annotations(surface)}"}
