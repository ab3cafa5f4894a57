#include_next <stdio.h>

#include <circlework/printing.hpp>
