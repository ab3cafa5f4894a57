#pragma once

#include "judge/run.hpp"

namespace circlework::judge {

struct Results {
  std::string problem;
  u64 seed = 0;
  /// Whether the script stopped each run at the time limit.
  bool isTimed = false;
  std::vector<Run> runs;
};

/// Reads and judges the file that run.sh and run.bat in web/runners/zip write:
///
///     @circlework results PROBLEM SEED [timed]
///     @circlework input        these four for each run, the first three followed by their text
///     @circlework output
///     @circlework error        may be left out
///     @circlework status 0     the exit status, or "stopped" or "flood" for a run that was ended
///     @circlework end
///
/// Throws if the file is something else, is cut off, or does not hold the tests of its seed.
Results readResults(std::string text);

} // namespace circlework::judge
