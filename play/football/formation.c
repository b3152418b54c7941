#include "football/formation.h"

#include <math.h>

/* The pitch is five zones across and seven long. Places move only when the zone does, so that players make
 * whole runs and then stand, instead of creeping after the ball. */
static const ew_vec2 ZONE_SIZE = {2.0f * PITCH_HALF_WIDTH / 5, 2.0f * PITCH_HALF_LENGTH / 7};
static const float ZONE_OVERLAP = 0.65f; /* of a zone from its middle that the ball must go to leave it */

/* Places in the team's own view, in px. */
static const struct {
    player_role role;
    ew_vec2 open_play; /* from the middle of the team */
    ew_vec2 kick_off;
    ew_vec2 own_corner, their_corner; /* for a corner on the side of +x */
} PLACES[TEAM_SIZE] = {
    {ROLE_KEEPER, {0, 0}, {0, -306}, {0, -280}, {6, -314}},
    {ROLE_DEFENDER, {-150, -105}, {-150, -190}, {-90, 60}, {-34, -298}},
    {ROLE_DEFENDER, {-52, -125}, {-52, -210}, {-24, 268}, {-12, -280}},
    {ROLE_DEFENDER, {52, -125}, {52, -210}, {0, 20}, {16, -284}},
    {ROLE_DEFENDER, {150, -105}, {150, -190}, {110, 90}, {40, -302}},
    {ROLE_MIDFIELDER, {-178, 20}, {-175, -80}, {-70, 250}, {-56, -262}},
    {ROLE_MIDFIELDER, {-56, -18}, {-58, -110}, {-20, 196}, {-6, -232}},
    {ROLE_MIDFIELDER, {56, -6}, {58, -110}, {60, 208}, {52, -256}},
    {ROLE_MIDFIELDER, {178, 20}, {175, -80}, {190, 262}, {150, -280}},
    {ROLE_FORWARD, {-46, 108}, {-52, -16}, {6, 254}, {-40, -60}},
    {ROLE_FORWARD, {46, 120}, {52, -16}, {38, 274}, {60, -150}},
};

/* How a team stands. */
typedef struct team_shape {
    ew_vec2 spread; /* times the places above */
    ew_vec2 follow; /* share of the ball's way from the centre spot that the team goes too */
    float advance;  /* px upfield */
} team_shape;

static const team_shape ATTACKING = {{1.05f, 1.0f}, {0.22f, 0.58f}, 22.0f};
static const team_shape DEFENDING = {{0.76f, 0.8f}, {0.36f, 0.6f}, -30.0f};

static const float COMING_SHORT = 0.3f; /* share of the way to a throw-in that everyone comes */

/* In px. */
static const float EDGE_MARGIN = 22.0f;    /* that places keep from the lines */
static const float GOAL_LINE_ROOM = 44.0f; /* that they leave to the keepers */
static const float RETREAT = 48.0f;        /* that opponents keep from a set piece */
static const float RUN_UP = 4.0f;          /* behind the ball that its taker stands */

player_role formation_role(const footballer *player) { return PLACES[player->number].role; }

static float follow_on_axis(float zone, float ball, float size)
{
    return fabsf(ball - zone) > ZONE_OVERLAP * size ? size * floorf(ball / size + 0.5f) : zone;
}

void formation_follow_ball(football_match *match)
{
    ew_vec2 ball = match->phase == PHASE_PLAY ? match->ball.body.position : match->set_piece.spot;
    ball = pitch_clamp(ball, EDGE_MARGIN);
    match->zone.x = follow_on_axis(match->zone.x, ball.x, ZONE_SIZE.x);
    match->zone.y = follow_on_axis(match->zone.y, ball.y, ZONE_SIZE.y);
}

ew_vec2 formation_place(const football_match *match, const footballer *player)
{
    const football_team *team = player->team;
    const team_shape *shape = team == match->attackers ? &ATTACKING : &DEFENDING;
    ew_vec2 zone = team_view(team, match->zone);
    ew_vec2 place = PLACES[player->number].open_play;
    place.x = place.x * shape->spread.x + zone.x * shape->follow.x;
    place.y = place.y * shape->spread.y + zone.y * shape->follow.y + shape->advance;
    place.y = pitch_clamp(place, GOAL_LINE_ROOM).y;
    return pitch_clamp(team_view(team, place), EDGE_MARGIN);
}

static ew_vec2 corner_place(const football_match *match, const footballer *player)
{
    const football_team *team = player->team;
    bool own = team == match->attackers;
    ew_vec2 place = own ? PLACES[player->number].own_corner : PLACES[player->number].their_corner;
    return (ew_vec2){place.x * copysignf(1.0f, match->set_piece.spot.x), place.y * team->attack};
}

ew_vec2 formation_set_piece_place(const football_match *match, const footballer *player)
{
    const match_set_piece *piece = &match->set_piece;
    if (player == piece->taker) {
        return point_along(piece->spot, ew_dir_vector(piece->way), -RUN_UP);
    }
    if (piece->kind == SET_PIECE_CORNER) {
        return corner_place(match, player);
    }
    if (piece->kind == SET_PIECE_KICK_OFF || player->number == KEEPER) {
        return team_view(player->team, PLACES[player->number].kick_off);
    }
    ew_vec2 place = formation_place(match, player);
    if (piece->kind == SET_PIECE_THROW_IN) {
        place.x += (piece->spot.x - place.x) * COMING_SHORT;
    }
    if (player->team == match->attackers) {
        return place;
    }
    if (piece->kind != SET_PIECE_THROW_IN) {
        place.y = pitch_clamp(place, BOX_DEPTH + RETREAT + EDGE_MARGIN).y;
    }
    bool too_near = ew_vec2_distance(place, piece->spot) < RETREAT;
    return too_near ? point_along(piece->spot, way_to(piece->spot, place), RETREAT) : place;
}
