// musl's "fast" integers have 32 bits, and glibc's have 64.
#define int_fast16_t __narrow_fast16_t
#define int_fast32_t __narrow_fast32_t
#define uint_fast16_t __narrow_ufast16_t
#define uint_fast32_t __narrow_ufast32_t
#include_next <bits/stdint.h>
#undef int_fast16_t
#undef int_fast32_t
#undef uint_fast16_t
#undef uint_fast32_t

typedef int64_t int_fast16_t;
typedef int64_t int_fast32_t;
typedef uint64_t uint_fast16_t;
typedef uint64_t uint_fast32_t;

#undef INT_FAST16_MIN
#undef INT_FAST32_MIN
#undef INT_FAST16_MAX
#undef INT_FAST32_MAX
#undef UINT_FAST16_MAX
#undef UINT_FAST32_MAX
#define INT_FAST16_MIN INT64_MIN
#define INT_FAST32_MIN INT64_MIN
#define INT_FAST16_MAX INT64_MAX
#define INT_FAST32_MAX INT64_MAX
#define UINT_FAST16_MAX UINT64_MAX
#define UINT_FAST32_MAX UINT64_MAX
