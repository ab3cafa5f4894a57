// A program does not see what glibc lacks.
#define gets __gets
#include_next <stdio.h>
#undef gets

#include <circlework/printing.hpp>
