cmake_minimum_required(VERSION 3.20)
project(circlework LANGUAGES CXX)

if(NOT EMSCRIPTEN)
  message(FATAL_ERROR "Circlework is built with Emscripten. `npm run build` sets that up.")
endif()

# The problems are listed once, for both languages.
set_property(DIRECTORY PROPERTY CMAKE_CONFIGURE_DEPENDS web/problems/ids.ts)
file(READ web/problems/ids.ts ids)
string(REGEX MATCHALL "'[a-z]+'" problems "${ids}")
string(REPLACE "'" "" problems "${problems}")

option(CIRCLEWORK_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

include(FetchContent)
function(use_headers name repository tag)
  # No such sub-folder exists, so the library's own build stays out of this one.
  FetchContent_Declare(${name} GIT_REPOSITORY https://github.com/${repository}.git GIT_TAG ${tag}
                       GIT_SHALLOW ON GIT_SUBMODULES "" SOURCE_SUBDIR headers-only)
  FetchContent_MakeAvailable(${name})
  include_directories(SYSTEM ${${name}_SOURCE_DIR} ${${name}_SOURCE_DIR}/include)
endfunction()
use_headers(boost_multiprecision boostorg/multiprecision boost-1.87.0)
use_headers(boost_config boostorg/config boost-1.87.0)
use_headers(doctest doctest/doctest v2.4.12)
# For clang-tidy and the fuzzer, which run outside this build.
get_directory_property(libraries INCLUDE_DIRECTORIES)
file(WRITE ${CMAKE_BINARY_DIR}/libraries.txt "${libraries}")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

include_directories(cpp)
add_compile_definitions(BOOST_MP_STANDALONE)
add_compile_options(-msimd128 -fwasm-exceptions -Wall -Wextra -Wno-version-check)
# A member with no default, such as a function that every problem must have, cannot be left out.
add_compile_options(-Werror=missing-designated-field-initializers)
add_link_options(-msimd128 -fwasm-exceptions -sALLOW_MEMORY_GROWTH -Wno-version-check)
if(CIRCLEWORK_SANITIZE)
  add_compile_options(-O1 -gline-tables-only -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-g2 -fsanitize=address,undefined -sINITIAL_MEMORY=512MB)
else()
  # A smaller wasm gives the first answer sooner, so code is small unless it is hot.
  add_compile_definitions(NDEBUG EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
  add_compile_options(-Oz -flto -fno-rtti)
  add_link_options(-Oz -flto -fno-rtti -sMALLOC=emmalloc)
  # Set-up code in these files is marked [[clang::minsize]].
  set(hot_options -O3)
  # These pass over every byte of a long text. Below -O2, their loops do not become SIMD.
  set_source_files_properties(cpp/text/plain_text.cpp cpp/text/utf8.cpp cpp/text/tokenizer.cpp
                              cpp/text/lists.cpp cpp/text/sample.cpp PROPERTIES COMPILE_OPTIONS -O2)
endif()

# Each folder is one translation unit, since most of the time goes on the standard headers.
function(add_folder name path)
  file(GLOB sources CONFIGURE_DEPENDS ${path}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/bindings\\.cpp$")
  add_library(${name} OBJECT ${sources})
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endfunction()

# A module with its loader and its types: NAME.wasm, NAME.js and NAME.d.ts.
function(add_module name)
  add_executable(${name})
  target_link_libraries(${name} PRIVATE ${ARGN} bindings)
  set(unused ${CMAKE_SOURCE_DIR}/cpp/bindings/unused.js)
  set_target_properties(${name} PROPERTIES LINK_DEPENDS ${unused})
  target_link_options(${name} PRIVATE
    --emit-tsd=${name}.d.ts -sMODULARIZE -sEXPORT_ES6 -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
    # Embind comes first, since the second library replaces parts of it.
    -lembind --js-library=${unused}
    # The host hands over a compiled module, so this build also loads in a worker and in Node.
    -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=instantiateWasm
    # A small heap that grows by what is asked for keeps an idle page, and the peak of a job, small.
    -sINITIAL_HEAP=1MB -sMEMORY_GROWTH_GEOMETRIC_STEP=0.05
    # Engines optimise a function between calls, so a hot loop inlined into its only caller would
    # stay unoptimised for the whole of a first job. Binaryen does not see [[gnu::noinline]].
    -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=16)
endfunction()

foreach(folder base math text ring bindings)
  add_folder(${folder} cpp/${folder})
endforeach()
target_compile_options(math PRIVATE ${hot_options})
add_folder(judging cpp/judge)

# Problems register themselves in the order that they are linked.
set(solving base math text ring)
set(judging judging)
set(core_bindings cpp/bindings/core/ring.cpp)
set(judge_bindings cpp/bindings/judge/judge.cpp)
foreach(problem ${problems})
  add_folder(${problem}_solving cpp/problems/${problem})
  list(APPEND solving ${problem}_solving)
  list(APPEND core_bindings cpp/problems/${problem}/bindings.cpp)
  file(GLOB bindings CONFIGURE_DEPENDS cpp/problems/${problem}/judge/bindings.cpp)
  if(bindings)
    add_folder(${problem}_judging cpp/problems/${problem}/judge)
    list(APPEND judging ${problem}_judging)
    list(APPEND judge_bindings ${bindings})
  endif()
endforeach()

# The core solves and draws. The judge, which a pack fetches, has the tests, causes and exercises.
add_module(core ${solving})
target_sources(core PRIVATE ${core_bindings})
add_module(judge ${solving} ${judging})
target_sources(judge PRIVATE ${judge_bindings})

enable_testing()
add_library(test_main OBJECT EXCLUDE_FROM_ALL tests/support/main.cpp)
target_compile_definitions(test_main PUBLIC DOCTEST_CONFIG_NO_POSIX_SIGNALS DOCTEST_CONFIG_NO_MULTITHREADING)

# PART_tests runs the tests in tests/PART/cpp.
function(add_tests part)
  file(GLOB sources CONFIGURE_DEPENDS tests/${part}/cpp/*.cpp)
  add_executable(${part}_tests EXCLUDE_FROM_ALL ${sources})
  target_link_libraries(${part}_tests PRIVATE test_main ${ARGN})
  target_link_options(${part}_tests PRIVATE -sEXIT_RUNTIME -sSTACK_SIZE=1MB)
  set_target_properties(${part}_tests PROPERTIES SUFFIX .cjs)
  add_test(NAME ${part}_tests COMMAND ${part}_tests)
endfunction()
add_tests(core ${solving})
add_tests(judge ${solving} ${judging})
