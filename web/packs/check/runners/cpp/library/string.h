// A program does not see what glibc lacks.
#define strlwr __strlwr
#define strupr __strupr
#include_next <string.h>
#undef strlwr
#undef strupr
