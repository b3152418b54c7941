/* Plays tones through SDL. With no sound device it is silent, and nothing fails. */
#ifndef PLAY_DESKTOP_SPEAKER_H
#define PLAY_DESKTOP_SPEAKER_H

#include "engine/sound.h"

/* All zeros is closed. It must not move while it is open. */
typedef struct speaker {
    uint32_t device;
    voice voices[SOUND_MAX_TONES];
    int voice_count;
} speaker;

void speaker_open(speaker *out);
void speaker_close(speaker *out);

/* Starts the list's tones, and empties it. */
void speaker_play(speaker *out, sound_list *sounds);

#endif
