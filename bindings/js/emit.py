"""The flat surface in TypeScript, and the list of what the WebAssembly module exports."""
import json

from generator.surface import NOTICE, Enum, Field, Function, Record, Surface, camel_case, pascal_case

SOURCES = ["src/*.ts"]

# What follows it is left out of the package's types.
INTERNAL = "/** @internal */"

# Whole numbers that a scene writes as lists of bits.
BIT_LISTS = {"groups", "avoids", "blocks"}

# The TypeScript for each type of field: as a game gives it, and as it is read back.
TYPES = {"bool": ("boolean", "boolean"), "actor": ("Actor", "Actor | undefined"),
         "vec2": ("Point", "[number, number]"), "cell": ("Point", "[number, number]"),
         "rect": ("Rect", "[number, number, number, number]"), "bits": ("readonly number[]", "number[]")}


def goal_mark(kind: str) -> str:
    """Its row among the decoders. The compiler checks that each row gives an option, and that each is encoded."""
    return f"  {kind}: ("


def event_mark(kind: str) -> str:
    return f'case "{kind}":'


def member_names(enum: Enum) -> dict[str | int, int]:
    """As a scene writes them."""
    return {int(name) if name.isdigit() else name.upper() if enum.name == "dir" and name != "none" else name: value
            for name, value in enum.members.items()}


def declare_enum(enum: Enum) -> str:
    names = member_names(enum)
    pairs = ", ".join(f"[{json.dumps(name)}, {value}]" for name, value in names.items())
    kind = pascal_case(enum.name)
    return (f"/** {enum.doc} */\nexport type {kind} = {' | '.join(map(json.dumps, names))};\n"
            f"{INTERNAL}\nexport const {enum.name.upper()} = enumeration<{kind}>([{pairs}]);")


def js_type(field: Field) -> str:
    """Masks are lists of numbers, and an input's flags and buttons stay numbers, as they are sent."""
    if field.name in BIT_LISTS or field.type == "mask":
        return "bits"
    return "uint" if field.type in ("button", "input_flag") else field.type


def declare_field(surface: Surface, field: Field, is_read: bool) -> str:
    enum = surface.enums.get(js_type(field))
    if enum:
        kind = pascal_case(enum.name)
        kind = ("" if is_read else "readonly ") + kind + "[]" if enum.is_flags else kind
    else:
        kind = TYPES.get(js_type(field), ("number", "number"))[is_read]
    if field.count > 1:
        kind = f"({kind}{' | undefined' * field.may_be_auto})[]"
        kind = kind if is_read else "readonly " + kind
    optional = "?" if field.may_be_auto or not is_read else ""
    return f"  /** {field.doc} */\n" * bool(field.doc) + f"  {field.name}{optional}: {kind};"


def layout_row(surface: Surface, field: Field) -> str:
    enum = surface.enums.get(js_type(field))
    kind = js_type(field) if js_type(field) in TYPES else "number"
    row = [f'type: "{("flags" if enum.is_flags else "enum") if enum else kind}"', f"slot: {field.slot}"]
    row += [f"count: {field.count}"] * (field.count > 1) + ["mayBeAuto: true"] * field.may_be_auto
    row += [f"names: {enum.name.upper()}"] if enum else []
    row += [f"bits: {8 if field.type == 'mask' else 32}"] * (kind == "bits")
    return f"    {field.name}: {{ {', '.join(row)} }},"


def declare_record(surface: Surface, record: Record) -> str:
    name = pascal_case(record.name)
    lines = []
    for suffix, is_read in (("Fields", False), ("Values", True)):
        lines += [f"/** {record.doc} */", f"export interface {name}{suffix} {{",
                  *(declare_field(surface, each, is_read) for each in record.fields), "}"]
    return "\n".join([*lines, INTERNAL, f"export const {record.name.upper()}_LAYOUT = {{", f"  id: {record.id},",
                      f"  size: {record.size},", "  fields: {",
                      *(layout_row(surface, each) for each in record.fields), "  },", "} as const;"])


def declare_function(function: Function) -> str:
    parameters = ", ".join(f"{camel_case(each.name)}: number" for each in function.parameters)
    returns = "void" if function.returns.type == "void" else "number"
    return f"  ew_flat_{function.name}({parameters}): {returns};"


def emit(surface: Surface) -> dict[str, str]:
    parts = [f"// {NOTICE}",
             'import type { Actor } from "./actor.js";\n'
             'import { enumeration, type Point, type Rect } from "./values.js";',
             "\n".join(f"export const {each.name.upper()} = {each.value!r};" for each in surface.constants.values()),
             *map(declare_enum, surface.enums.values()),
             *(declare_record(surface, each) for each in surface.records.values()),
             "\n".join([INTERNAL, "export interface FlatFunctions {",
                        *map(declare_function, surface.functions.values()), "}"])]
    return {"src/flat.ts": "\n\n".join(parts) + "\n",
            "exports.txt": "".join(f"ew_flat_{name}\n" for name in surface.functions)}
