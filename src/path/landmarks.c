/* Each landmark is the place that is furthest from all those before it, and the first is the furthest from where the
 * work began. */
#include "path/landmarks.h"

enum { PLACES_COMPARED_PER_STEP = 8 }; /* while looking for the furthest */

void ew_landmarks_init(ew_landmarks *landmarks, const ew_lattice *lattice, uint32_t queue_size, ew_arena *arena)
{
    for (int i = 0; i < EW_LANDMARK_COUNT; i++) {
        landmarks->costs[i] = ew_arena_take(arena, lattice_places(lattice), sizeof(int32_t));
    }
    ew_field_init(&landmarks->field, lattice, lattice->height, queue_size, false, arena);
}

static void begin_survey(ew_landmarks *landmarks, const ew_graph *graph, ew_place place)
{
    ew_field_start_for_landmark(&landmarks->field, graph, place, landmarks->costs[max_i(landmarks->surveyed, 0)]);
    landmarks->next_word = 0;
    landmarks->furthest_cost = -1;
}

void ew_landmarks_start(ew_landmarks *landmarks, const ew_graph *graph, ew_place place)
{
    landmarks->steps = 0;
    landmarks->surveyed = -1;
    begin_survey(landmarks, graph, place);
}

static void look_for_furthest(ew_landmarks *landmarks)
{
    uint32_t word = landmarks->next_word++;
    uint64_t places = landmarks->field.notes.settled[word];
    landmarks->steps += 1 + count_set_bits(places) / PLACES_COMPARED_PER_STEP;
    for (; places != 0; places &= places - 1) {
        ew_place place = word * EW_WORD_BITS + lowest_set_bit(places);
        int32_t nearest = INT32_MAX;
        for (int i = 0; i <= max_i(landmarks->surveyed, 0); i++) {
            nearest = min_i(nearest, landmarks->costs[i][place]);
        }
        if (nearest > landmarks->furthest_cost) {
            landmarks->furthest = place;
            landmarks->furthest_cost = nearest;
        }
    }
}

void ew_landmarks_advance(ew_landmarks *landmarks, const ew_graph *graph, uint64_t limit)
{
    ew_field *field = &landmarks->field;
    while (!landmarks_are_ready(landmarks) && landmarks->steps < limit) {
        if (!field->is_spent) {
            uint64_t earlier = landmarks->steps - field->steps;
            ew_field_grow(field, graph, EW_NO_PLACE, limit - earlier);
            landmarks->steps = earlier + field->steps;
        } else if (landmarks->next_word < lattice_words(graph->lattice)) {
            look_for_furthest(landmarks);
        } else {
            landmarks->steps++;
            if (++landmarks->surveyed < EW_LANDMARK_COUNT) {
                begin_survey(landmarks, graph, landmarks->furthest);
            }
        }
    }
}

ew_guides ew_landmarks_choose(const ew_landmarks *landmarks, ew_place start, ew_place goal)
{
    ew_guides guides = {0};
    const ew_notes *covered = &landmarks->field.notes;
    if (!landmarks_are_ready(landmarks) || !notes_have_settled(covered, start) || !notes_have_settled(covered, goal)) {
        return guides;
    }
    int32_t estimates[EW_LANDMARK_COUNT];
    for (int i = 0; i < EW_LANDMARK_COUNT; i++) {
        estimates[i] = abs(landmarks->costs[i][start] - landmarks->costs[i][goal]);
    }
    for (int guide = 0; guide < EW_GUIDE_COUNT; guide++) {
        int best = 0;
        for (int i = 1; i < EW_LANDMARK_COUNT; i++) {
            best = estimates[i] > estimates[best] ? i : best;
        }
        guides.costs[guide] = landmarks->costs[best];
        /* Every place between the ends looks as good as the route to a landmark behind the search. One ahead of it
         * tells them apart. */
        guides.from_start |= guide == 0 && landmarks->costs[best][goal] < landmarks->costs[best][start];
        estimates[best] = -1;
    }
    return guides;
}
