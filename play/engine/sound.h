/* Synthesised sound. An app asks for tones, and a front end plays them if it can and is not muted. */
#ifndef PLAY_ENGINE_SOUND_H
#define PLAY_ENGINE_SOUND_H

#include <stdbool.h>
#include <stdint.h>

typedef enum wave { WAVE_SQUARE, WAVE_TRIANGLE, WAVE_SINE, WAVE_NOISE } wave;

/* A note that slides from one pitch to another as it fades. The pitch of noise is its brightness. */
typedef struct tone {
    wave wave;
    float from_hz, to_hz;
    float seconds;
    float volume; /* from 0 to 1; about 0.3 sits well */
    float delay;  /* s before it starts, to make a tune of several */
    float attack; /* s for which it swells, as a crowd's roar does */
} tone;

enum { SOUND_MAX_TONES = 32 };

/* The tones asked for since the front end last took them. */
typedef struct sound_list {
    tone tones[SOUND_MAX_TONES];
    int count;
} sound_list;

/* A tone that does not fit is dropped. */
void sound_play(sound_list *sounds, tone note);

/* A row of a game's table of sounds. An event with several rows plays them all. */
typedef struct sound_cue {
    unsigned events; /* a bit for each that plays it */
    tone note;
} sound_cue;

/* Plays each cue that has one of those events. */
void sound_play_cues(sound_list *sounds, const sound_cue *cues, int count, unsigned events);

/* ---- For front ends ---- */

/* A tone as it sounds. All zeros is one that has ended. */
typedef struct voice {
    tone note;
    int samples_done;
    float phase; /* turns */
    uint32_t noise;
    float noise_level;
} voice;

voice voice_of(tone note);

/* Adds its next `count` samples to `samples`. Returns false once it has ended. */
bool voice_mix(voice *playing, float *samples, int count, int sample_rate);

#endif
