/* What the two files of functions that the page calls have in common. site/engine.js declares those functions. */
#ifndef PLAY_WEB_EXPORTS_H
#define PLAY_WEB_EXPORTS_H

#include "engine/session.h"

#ifdef __wasm__
#define EXPORT(type, name) __attribute__((export_name(#name))) type web_##name
#else
#define EXPORT(type, name) type web_##name
#endif

/* No C calls these functions, so they have no prototypes. */
#pragma GCC diagnostic ignored "-Wmissing-prototypes"

/* The one session of the page, or null before it has started. */
session *web_session(void);

#endif
