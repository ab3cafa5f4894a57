// musl has these names and glibc has not, so a program may take them for its own.
#ifndef CIRCLEWORK_MATH_H
#define CIRCLEWORK_MATH_H

#define pow10 __pow10
#define pow10f __pow10f
#define pow10l __pow10l
#include_next <math.h>
#undef pow10
#undef pow10f
#undef pow10l
#undef HUGE

#endif
