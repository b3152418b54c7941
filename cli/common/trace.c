#include "common/trace.h"

#include "common/decimal.h"

/* Twelve fields, none longer than a number, and a comma or a newline after each. */
enum { MAX_ROW_BYTES = 12 * (DECIMAL_MAX_BYTES + 1) };

void trace_write_header(FILE *file)
{
    fputs("tick,actor,input_x,input_y,x,y,vx,vy,facing,draw_x,draw_y,status\n", file);
}

static char *put_int(char *out, int32_t value)
{
    out = decimal_put_int(out, value);
    *out++ = ',';
    return out;
}

static char *put_vector(char *out, ew_vec2 value)
{
    out = decimal_put_float(out, value.x);
    *out++ = ',';
    out = decimal_put_float(out, value.y);
    *out++ = ',';
    return out;
}

static char *put_word(char *out, const char *word, char separator)
{
    while (*word) {
        *out++ = *word++;
    }
    *out++ = separator;
    return out;
}

void trace_write_row(FILE *file, int tick, int actor, const ew_body *body, ew_pixel drawn, ew_status status)
{
    char row[MAX_ROW_BYTES];
    char *out = put_int(row, tick);
    out = put_int(out, actor);
    out = put_vector(out, ew_input_vector(body->input));
    out = put_vector(out, body->position);
    out = put_vector(out, ew_body_total_velocity(body));
    out = put_word(out, ew_dir_name(body->facing), ',');
    out = put_int(out, drawn.x);
    out = put_int(out, drawn.y);
    out = put_word(out, ew_status_name(status), '\n');
    fwrite(row, 1, (size_t)(out - row), file);
}
