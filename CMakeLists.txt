cmake_minimum_required(VERSION 3.20)
project(circlework LANGUAGES CXX)

if(NOT EMSCRIPTEN)
  message(FATAL_ERROR "Circlework is built with Emscripten. `npm run build` sets that up.")
endif()

set(CIRCLEWORK_HEADERS "" CACHE STRING "Folders that hold boost/ and doctest/")
option(CIRCLEWORK_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include_directories(cpp)
include_directories(SYSTEM ${CIRCLEWORK_HEADERS})
add_compile_definitions(BOOST_MP_STANDALONE)
add_compile_options(-msimd128 -fwasm-exceptions -Wall -Wextra -Wno-version-check)
add_link_options(-msimd128 -fwasm-exceptions -sALLOW_MEMORY_GROWTH -Wno-version-check)
if(CIRCLEWORK_SANITIZE)
  add_compile_options(-O1 -gline-tables-only -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-g2 -fsanitize=address,undefined -sINITIAL_MEMORY=512MB)
else()
  # The wasm travels inside circlework.js, which has a budget, so code is small unless it is hot.
  add_compile_definitions(NDEBUG EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
  add_compile_options(-Oz -flto -fno-rtti)
  add_link_options(-Oz -fno-rtti -sMALLOC=emmalloc LINKER:-mllvm,-inline-threshold=-10)
  file(GLOB math_sources CONFIGURE_DEPENDS cpp/math/*.cpp)
  set_source_files_properties(${math_sources} PROPERTIES COMPILE_OPTIONS -O3)
  # These pass over every byte of a long text. Below -O2, their loops do not become SIMD.
  set_source_files_properties(cpp/text/encoding.cpp cpp/text/plain_text.cpp
    PROPERTIES COMPILE_OPTIONS -O2)
  set_source_files_properties(cpp/text/words.cpp cpp/text/lists.cpp
    PROPERTIES COMPILE_OPTIONS "-O2;-mllvm;-inline-threshold=10;-mllvm;-inlinehint-threshold=10")
endif()

file(GLOB_RECURSE logic_sources CONFIGURE_DEPENDS
     cpp/base/*.cpp cpp/math/*.cpp cpp/text/*.cpp cpp/judge/*.cpp cpp/problems/*.cpp)
add_library(logic STATIC ${logic_sources})

file(GLOB binding_sources CONFIGURE_DEPENDS cpp/bindings/*.cpp)
add_executable(core ${binding_sources})
target_link_libraries(core PRIVATE logic embind)
target_link_options(core PRIVATE
  --emit-tsd=core.d.ts -sMODULARIZE -sEXPORT_ES6 -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
  # The host hands over a compiled module, so this build also loads in a worker and in Node.
  -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=instantiateWasm
  # A small heap that grows by what is asked for keeps an idle page, and the peak of a job, small.
  -sINITIAL_HEAP=1MB -sMEMORY_GROWTH_GEOMETRIC_STEP=0.05
  # Engines optimise a function between calls, so a hot loop inlined into its only caller would
  # stay unoptimised for the whole of a first job. Binaryen does not see [[gnu::noinline]].
  -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=16,--converge)

enable_testing()
file(GLOB test_sources CONFIGURE_DEPENDS tests/cpp/*.cpp)
add_executable(cpp_tests EXCLUDE_FROM_ALL ${test_sources})
target_link_libraries(cpp_tests PRIVATE logic)
target_compile_definitions(cpp_tests PRIVATE DOCTEST_CONFIG_NO_POSIX_SIGNALS DOCTEST_CONFIG_NO_MULTITHREADING)
target_link_options(cpp_tests PRIVATE -sEXIT_RUNTIME -sSTACK_SIZE=1MB)
set_target_properties(cpp_tests PROPERTIES SUFFIX .cjs)
add_test(NAME cpp_tests COMMAND cpp_tests)
