/* What each event of a match sounds like. */
#include "football/view.h"

#include "engine/app.h"

/* Each tone is its wave, from Hz, to Hz, seconds, volume, delay and attack. */
static const sound_cue SOUNDS[] = {
    {MATCH_EVENT_TOUCH, {WAVE_SINE, 170, 90, 0.05f, 0.2f, 0, 0}},
    {MATCH_EVENT_PASS, {WAVE_SINE, 240, 80, 0.08f, 0.4f, 0, 0}},
    {MATCH_EVENT_SHOT, {WAVE_SINE, 280, 55, 0.14f, 0.55f, 0, 0}},
    {MATCH_EVENT_SHOT, {WAVE_NOISE, 3000, 600, 0.06f, 0.15f, 0, 0}},
    {MATCH_EVENT_BOUNCE, {WAVE_SINE, 130, 70, 0.06f, 0.2f, 0, 0}},
    {MATCH_EVENT_WOODWORK, {WAVE_TRIANGLE, 740, 700, 0.3f, 0.35f, 0, 0}},
    {MATCH_EVENT_WOODWORK | MATCH_EVENT_SAVE, {WAVE_NOISE, 1100, 500, 1.1f, 0.16f, 0, 0.25f}},
    {MATCH_EVENT_SLIDE, {WAVE_NOISE, 4500, 1500, 0.25f, 0.1f, 0, 0.03f}},
    {MATCH_EVENT_WHISTLE | MATCH_EVENT_HALF_OVER, {WAVE_SINE, 2500, 2560, 0.22f, 0.1f, 0, 0.01f}},
    {MATCH_EVENT_WHISTLE | MATCH_EVENT_HALF_OVER, {WAVE_SINE, 2540, 2600, 0.22f, 0.1f, 0, 0.01f}},
    {MATCH_EVENT_HALF_OVER, {WAVE_SINE, 2500, 2440, 0.8f, 0.1f, 0.3f, 0.01f}},
    {MATCH_EVENT_HALF_OVER, {WAVE_SINE, 2540, 2480, 0.8f, 0.1f, 0.3f, 0.01f}},
    {MATCH_EVENT_GOAL, {WAVE_NOISE, 1300, 2000, 2.8f, 0.32f, 0, 0.35f}},
    {MATCH_EVENT_GOAL, {WAVE_SQUARE, 392, 392, 0.15f, 0.1f, 0.3f, 0}},
    {MATCH_EVENT_GOAL, {WAVE_SQUARE, 523, 523, 0.15f, 0.1f, 0.45f, 0}},
    {MATCH_EVENT_GOAL, {WAVE_SQUARE, 659, 659, 0.15f, 0.1f, 0.6f, 0}},
    {MATCH_EVENT_GOAL, {WAVE_SQUARE, 784, 784, 0.6f, 0.1f, 0.75f, 0}},
};

void play_match_sounds(sound_list *sounds, const football_match *match)
{
    sound_play_cues(sounds, SOUNDS, COUNT_OF(SOUNDS), match->events);
}
