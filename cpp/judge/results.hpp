#pragma once

#include "judge/run.hpp"

namespace circlework::judge {

/// A compiler's run that made no program.
struct Compiling {
  std::string compiler;
  std::string source;
  std::string errors;
  Verdict verdict = Verdict::crashed;
};

struct Results {
  std::string problem;
  u64 seed = 0;
  /// Whether the script stopped each run at the time limit.
  bool isTimed = false;
  std::vector<Run> runs;
  /// In place of any runs.
  std::optional<Compiling> compiling;
};

/// Reads and judges the file that run.sh and run.bat in web/packs/check/runners/zip write:
///
///     @circlework results PROBLEM SEED [timed]
///     @circlework input        these four for each run, the first three followed by their text
///     @circlework output
///     @circlework error        may be left out
///     @circlework status 0     the exit status; or why the run was ended: "stopped" for time,
///                              "memory", "disk", "flood" or "interrupted"
///     @circlework end
///
/// If the program did not compile, there is one run, with `compiler` and `source` for its first
/// two. Throws if the file is something else, is cut off, or does not hold the tests of its seed.
Results readResults(std::string text);

} // namespace circlework::judge
