#include "eightway/base.h"

#define EW_QUOTE(token) #token
#define EW_VERSION_TEXT(major, minor, patch) EW_QUOTE(major) "." EW_QUOTE(minor) "." EW_QUOTE(patch)

const char *ew_version(void) { return EW_VERSION_TEXT(EW_VERSION_MAJOR, EW_VERSION_MINOR, EW_VERSION_PATCH); }
