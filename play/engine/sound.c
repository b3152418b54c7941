#include "engine/sound.h"

#include <math.h>

/* s. A tone that starts at full volume clicks. */
static const float least_attack = 0.003f;

/* Leaves room for several tones at once. */
static const float master_volume = 0.5f;

void sound_play(sound_list *sounds, tone note)
{
    if (sounds->count < SOUND_MAX_TONES) {
        sounds->tones[sounds->count++] = note;
    }
}

void sound_play_cues(sound_list *sounds, const sound_cue *cues, int count, unsigned events)
{
    for (int i = 0; i < count; i++) {
        if (events & cues[i].events) {
            sound_play(sounds, cues[i].note);
        }
    }
}

voice voice_of(tone note) { return (voice){.note = note, .noise = 1}; }

/* The wave's height at the voice's phase, from -1 to 1. A square is halved to be as loud as the rest. */
static float wave_height(const voice *playing)
{
    switch (playing->note.wave) {
    case WAVE_SQUARE:
        return playing->phase < 0.5f ? 0.5f : -0.5f;
    case WAVE_TRIANGLE:
        return 4.0f * fabsf(playing->phase - 0.5f) - 1.0f;
    case WAVE_SINE:
        return sinf(playing->phase * 6.2831853f);
    case WAVE_NOISE:
        break;
    }
    return playing->noise_level;
}

static float loudness(const tone *note, float time)
{
    float attack = fmaxf(note->attack, least_attack);
    return note->volume * master_volume *
           (time < attack ? time / attack : (note->seconds - time) / (note->seconds - attack));
}

bool voice_mix(voice *playing, float *samples, int count, int sample_rate)
{
    const tone *note = &playing->note;
    for (int i = 0; i < count; i++) {
        float time = (float)playing->samples_done / (float)sample_rate - note->delay;
        if (!(time < note->seconds)) {
            return false;
        }
        playing->samples_done++;
        if (time < 0.0f) {
            continue;
        }
        samples[i] += wave_height(playing) * loudness(note, time);
        playing->phase += (note->from_hz + (note->to_hz - note->from_hz) * time / note->seconds) / (float)sample_rate;
        if (playing->phase >= 1.0f) {
            playing->phase -= floorf(playing->phase);
            playing->noise = playing->noise * 1664525U + 1013904223U;
            playing->noise_level = (float)(playing->noise >> 16U) / 32768.0f - 1.0f;
        }
    }
    return true;
}
