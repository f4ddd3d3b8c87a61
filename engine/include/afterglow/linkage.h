/* Each header that declares a function does so between these, so that C++ can call it. */
#ifndef AFTERGLOW_LINKAGE_H
#define AFTERGLOW_LINKAGE_H

#ifdef __cplusplus
#define AG_BEGIN_C extern "C" {
#define AG_END_C }
#else
#define AG_BEGIN_C
#define AG_END_C
#endif

#endif
