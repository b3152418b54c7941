/* Inputs, pads, clocks, feels and whole pixels: all that needs no level or world. */
#include <float.h>
#include <string.h>

#include "records.h"

_Static_assert(sizeof(ew_pad) <= EW_FLAT_PAD_BYTES, "a pad must fit the caller's storage");
_Static_assert(sizeof(ew_clock) <= EW_FLAT_CLOCK_BYTES, "a clock must fit the caller's storage");

const char *ew_flat_version(void) { return ew_version(); }

int32_t ew_flat_input_from_dir(int32_t dir, double *input, int32_t input_size, char *error)
{
    if (!ew_flat_check_whole(error, "dir", dir, EW_DIR_E, EW_DIR_NONE)) {
        return EW_ERROR_INVALID;
    }
    ew_input made = ew_input_from_dir((ew_dir)dir);
    ew_flat_write_input(&made, input, input_size);
    return EW_OK;
}

void ew_flat_input_from_vector(float x, float y, double *input, int32_t input_size)
{
    ew_input made = ew_input_from_vector((ew_vec2){x, y});
    ew_flat_write_input(&made, input, input_size);
}

int32_t ew_flat_input_aim(double *input, int32_t input_size, float x, float y, char *error)
{
    ew_input given = {0};
    if (!ew_flat_read_input(&given, input, input_size, error)) {
        return EW_ERROR_INVALID;
    }
    given = ew_input_aimed(given, (ew_vec2){x, y});
    ew_flat_write_input(&given, input, input_size);
    return EW_OK;
}

int32_t ew_flat_input_snap(double *input, int32_t input_size, int32_t ways, char *error)
{
    if (ways != EW_WAYS_ANY && ways != EW_WAYS_4 && ways != EW_WAYS_8) {
        return ew_flat_fail(error, EW_ERROR_INVALID, "ways must be 4, 8 or any, not %d", (int)ways);
    }
    ew_input given = {0};
    if (!ew_flat_read_input(&given, input, input_size, error)) {
        return EW_ERROR_INVALID;
    }
    given = ew_input_snap(given, (ew_ways)ways);
    ew_flat_write_input(&given, input, input_size);
    return EW_OK;
}

int32_t ew_flat_input_vector(const double *input, int32_t input_size, float *vector, char *error)
{
    ew_input given = {0};
    if (!ew_flat_read_input(&given, input, input_size, error)) {
        return EW_ERROR_INVALID;
    }
    flat_put_vector(vector, 0, ew_input_vector(given));
    return EW_OK;
}

int32_t ew_flat_dir_of(float x, float y) { return (int32_t)ew_dir_of((ew_vec2){x, y}); }

static int32_t convert_isometric(ew_vec2 (*convert)(ew_vec2, ew_vec2), ew_vec2 from, ew_vec2 tile, float *to,
                                 char *error)
{
    if (!ew_flat_check_vector(error, "tile", tile, FLT_MIN, EW_MAX_COORDINATE)) {
        return EW_ERROR_INVALID;
    }
    flat_put_vector(to, 0, convert(from, tile));
    return EW_OK;
}

int32_t ew_flat_isometric_to_screen(float x, float y, float tile_width, float tile_height, float *point, char *error)
{
    return convert_isometric(ew_isometric_to_screen, (ew_vec2){x, y}, (ew_vec2){tile_width, tile_height}, point, error);
}

int32_t ew_flat_isometric_to_grid(float x, float y, float tile_width, float tile_height, float *point, char *error)
{
    return convert_isometric(ew_isometric_to_grid, (ew_vec2){x, y}, (ew_vec2){tile_width, tile_height}, point, error);
}

/* Pads and clocks are copied in and out, so that the caller's storage needs no alignment. */

int32_t ew_flat_pad_init(void *pad, const double *def, int32_t def_size, char *error)
{
    ew_pad_def options = ew_flat_default_pad_def();
    if (!ew_flat_read_pad_def(&options, def, def_size, error)) {
        return EW_ERROR_INVALID;
    }
    ew_pad made;
    ew_error cause;
    ew_result result = ew_pad_init(&made, &options, &cause);
    if (result == EW_OK) {
        memcpy(pad, &made, sizeof made);
    }
    return ew_flat_report(result, &cause, error);
}

void ew_flat_pad_read(void *pad, uint32_t keys, float stick_x, float stick_y, double *input, int32_t input_size)
{
    ew_pad copy;
    memcpy(&copy, pad, sizeof copy);
    ew_input by_keys = ew_pad_keys(&copy, keys);
    ew_input by_stick = ew_pad_stick(&copy, (ew_vec2){stick_x, stick_y});
    memcpy(pad, &copy, sizeof copy);
    ew_flat_write_input(by_keys.strength == 0 && by_stick.strength > 0 ? &by_stick : &by_keys, input, input_size);
}

int32_t ew_flat_clock_init(void *clock, const double *def, int32_t def_size, char *error)
{
    ew_clock_def options = ew_flat_default_clock_def();
    if (!ew_flat_read_clock_def(&options, def, def_size, error)) {
        return EW_ERROR_INVALID;
    }
    ew_clock made;
    ew_error cause;
    ew_result result = ew_clock_init(&made, &options, &cause);
    if (result == EW_OK) {
        memcpy(clock, &made, sizeof made);
    }
    return ew_flat_report(result, &cause, error);
}

int32_t ew_flat_clock_advance(void *clock, double seconds)
{
    ew_clock copy;
    memcpy(&copy, clock, sizeof copy);
    int ticks = ew_clock_advance(&copy, seconds);
    memcpy(clock, &copy, sizeof copy);
    return ticks;
}

float ew_flat_clock_blend(const void *clock)
{
    ew_clock copy;
    memcpy(&copy, clock, sizeof copy);
    return ew_clock_blend(&copy);
}

void ew_flat_pixel_follow(int32_t *drawn, float x, float y, float velocity_x, float velocity_y)
{
    ew_pixel next = ew_pixel_follow((ew_pixel){drawn[0], drawn[1]}, (ew_vec2){x, y}, (ew_vec2){velocity_x, velocity_y});
    drawn[0] = next.x;
    drawn[1] = next.y;
}

int32_t ew_flat_feel_preset(int32_t preset, double *feel, int32_t feel_size, char *error)
{
    if (!ew_flat_check_whole(error, "preset", preset, EW_PRESET_INSTANT, EW_PRESET_ICE)) {
        return EW_ERROR_INVALID;
    }
    ew_feel_def def = ew_feel_def_preset((ew_preset)preset);
    ew_flat_write_feel(&def, feel, feel_size);
    return EW_OK;
}

int32_t ew_flat_make_feel(ew_feel *made, const double *feel, int32_t feel_size, float rate, float pixel_size,
                          char *error)
{
    ew_feel_def def = ew_flat_default_feel();
    def.rate = rate;
    def.pixel_size = pixel_size;
    if (!ew_flat_read_feel(&def, feel, feel_size, error)) {
        return EW_ERROR_INVALID;
    }
    ew_error cause;
    return ew_flat_report(ew_feel_init(made, &def, &cause), &cause, error);
}

int32_t ew_flat_feel_check(const double *feel, int32_t feel_size, float rate, float *top_speed, char *error)
{
    ew_feel made;
    int32_t result = ew_flat_make_feel(&made, feel, feel_size, rate, 1.0f, error);
    if (result == EW_OK && top_speed) {
        *top_speed = ew_feel_top_speed(&made);
    }
    return result;
}
