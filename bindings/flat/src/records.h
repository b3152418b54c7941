/* Made by scripts/generate-bindings from bindings/flat/surface.txt. Do not edit. */
/* clang-format off */
#ifndef EW_FLAT_RECORDS_H
#define EW_FLAT_RECORDS_H

#include "fields.h"
#include "wrappers.h"

ew_input ew_flat_default_input(void);
bool ew_flat_read_input(ew_input *to, const double *from, int32_t size, char *error);
void ew_flat_write_input(const ew_input *from, double *to, int32_t size);

ew_pad_def ew_flat_default_pad_def(void);
bool ew_flat_read_pad_def(ew_pad_def *to, const double *from, int32_t size, char *error);
void ew_flat_write_pad_def(const ew_pad_def *from, double *to, int32_t size);

ew_clock_def ew_flat_default_clock_def(void);
bool ew_flat_read_clock_def(ew_clock_def *to, const double *from, int32_t size, char *error);
void ew_flat_write_clock_def(const ew_clock_def *from, double *to, int32_t size);

ew_feel_def ew_flat_default_feel(void);
bool ew_flat_read_feel(ew_feel_def *to, const double *from, int32_t size, char *error);
void ew_flat_write_feel(const ew_feel_def *from, double *to, int32_t size);

ew_body ew_flat_default_body(void);
bool ew_flat_read_body(ew_body *to, const double *from, int32_t size, char *error);
void ew_flat_write_body(const ew_body *from, double *to, int32_t size);

ew_tile ew_flat_default_tile(void);
bool ew_flat_read_tile(ew_tile *to, const double *from, int32_t size, char *error);
void ew_flat_write_tile(const ew_tile *from, double *to, int32_t size);

ew_shape ew_flat_default_shape(void);
bool ew_flat_read_shape(ew_shape *to, const double *from, int32_t size, char *error);
void ew_flat_write_shape(const ew_shape *from, double *to, int32_t size);

ew_level_def ew_flat_default_level_def(void);
bool ew_flat_read_level_def(ew_level_def *to, const double *from, int32_t size, char *error);
void ew_flat_write_level_def(const ew_level_def *from, double *to, int32_t size);

ew_level_info ew_flat_default_level_info(void);
bool ew_flat_read_level_info(ew_level_info *to, const double *from, int32_t size, char *error);
void ew_flat_write_level_info(const ew_level_info *from, double *to, int32_t size);

ew_hit ew_flat_default_hit(void);
bool ew_flat_read_hit(ew_hit *to, const double *from, int32_t size, char *error);
void ew_flat_write_hit(const ew_hit *from, double *to, int32_t size);

ew_nav_def ew_flat_default_nav_def(void);
bool ew_flat_read_nav_def(ew_nav_def *to, const double *from, int32_t size, char *error);
void ew_flat_write_nav_def(const ew_nav_def *from, double *to, int32_t size);

ew_route_def ew_flat_default_route_def(void);
bool ew_flat_read_route_def(ew_route_def *to, const double *from, int32_t size, char *error);
void ew_flat_write_route_def(const ew_route_def *from, double *to, int32_t size);

ew_route ew_flat_default_route(void);
bool ew_flat_read_route(ew_route *to, const double *from, int32_t size, char *error);
void ew_flat_write_route(const ew_route *from, double *to, int32_t size);

ew_flow ew_flat_default_flow(void);
bool ew_flat_read_flow(ew_flow *to, const double *from, int32_t size, char *error);
void ew_flat_write_flow(const ew_flow *from, double *to, int32_t size);

ew_flat_world_def ew_flat_default_world_def(void);
bool ew_flat_read_world_def(ew_flat_world_def *to, const double *from, int32_t size, char *error);
void ew_flat_write_world_def(const ew_flat_world_def *from, double *to, int32_t size);

ew_flat_actor_def ew_flat_default_actor_def(void);
bool ew_flat_read_actor_def(ew_flat_actor_def *to, const double *from, int32_t size, char *error);
void ew_flat_write_actor_def(const ew_flat_actor_def *from, double *to, int32_t size);

ew_flat_state ew_flat_default_state(void);
bool ew_flat_read_state(ew_flat_state *to, const double *from, int32_t size, char *error);
void ew_flat_write_state(const ew_flat_state *from, double *to, int32_t size);

ew_goal_def ew_flat_default_goal(void);
bool ew_flat_read_goal(ew_goal_def *to, const double *from, int32_t size, char *error);
void ew_flat_write_goal(const ew_goal_def *from, double *to, int32_t size);

ew_flat_goal_item ew_flat_default_goal_item(void);
bool ew_flat_read_goal_item(ew_flat_goal_item *to, const double *from, int32_t size, char *error);
void ew_flat_write_goal_item(const ew_flat_goal_item *from, double *to, int32_t size);

ew_event ew_flat_default_event(void);
bool ew_flat_read_event(ew_event *to, const double *from, int32_t size, char *error);
void ew_flat_write_event(const ew_event *from, double *to, int32_t size);

ew_meeting ew_flat_default_meeting(void);
bool ew_flat_read_meeting(ew_meeting *to, const double *from, int32_t size, char *error);
void ew_flat_write_meeting(const ew_meeting *from, double *to, int32_t size);

ew_link ew_flat_default_link(void);
bool ew_flat_read_link(ew_link *to, const double *from, int32_t size, char *error);
void ew_flat_write_link(const ew_link *from, double *to, int32_t size);

ew_group_def ew_flat_default_group_def(void);
bool ew_flat_read_group_def(ew_group_def *to, const double *from, int32_t size, char *error);
void ew_flat_write_group_def(const ew_group_def *from, double *to, int32_t size);

ew_cast_def ew_flat_default_cast_def(void);
bool ew_flat_read_cast_def(ew_cast_def *to, const double *from, int32_t size, char *error);
void ew_flat_write_cast_def(const ew_cast_def *from, double *to, int32_t size);

ew_cast_hit ew_flat_default_cast_hit(void);
bool ew_flat_read_cast_hit(ew_cast_hit *to, const double *from, int32_t size, char *error);
void ew_flat_write_cast_hit(const ew_cast_hit *from, double *to, int32_t size);

ew_query_def ew_flat_default_query_def(void);
bool ew_flat_read_query_def(ew_query_def *to, const double *from, int32_t size, char *error);
void ew_flat_write_query_def(const ew_query_def *from, double *to, int32_t size);

#endif
