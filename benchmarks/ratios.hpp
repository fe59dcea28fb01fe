#pragma once

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <map>

#include <benchmark/benchmark.h>

/// Reports as usual, and keeps each benchmark's best time for a table of ratios.
class Ratios : public benchmark::ConsoleReporter {
 public:
  struct Comparison {
    std::string ours, peers;  ///< How their names begin. The fastest such peer counts.
    double small_target, large_target;
  };

  Ratios() : ConsoleReporter(OO_None) {}

  void ReportRuns(const std::vector<Run>& runs) override {
    ConsoleReporter::ReportRuns(runs);
    for (const Run& run : runs) {
      if (run.run_type != Run::RT_Iteration) continue;
      const std::string name = run.run_name.function_name;
      times_.emplace(std::stoi(name.substr(name.rfind('/') + 1)),
                     std::pair(name, run.GetAdjustedRealTime()));
    }
  }

  void print(const std::vector<Comparison>& comparisons) const {
    std::printf("\n%-30s %8s %12s %12s %8s %8s\n", "fit", "n", "ours, us", "peer, us", "ratio",
                "target");
    for (const Comparison& row : comparisons) {
      for (auto at = times_.begin(); at != times_.end(); at = times_.upper_bound(at->first)) {
        const int n = at->first;
        const double ours = best(row.ours, n), peer = best(row.peers, n);
        if (std::isinf(ours + peer)) continue;
        const double target = n <= 100 ? row.small_target : row.large_target;
        std::printf("%-30s %8d %12.3f %12.3f %8.3g %8.3g%s\n", row.ours.c_str(), n, ours, peer,
                    peer / ours, target, peer / ours < target ? "  missed" : "");
      }
    }
  }

 private:
  double best(const std::string& prefix, int n) const {
    double time = INFINITY;
    for (const auto& [size, entry] : times_) {
      if (size == n && entry.first.starts_with(prefix)) time = std::min(time, entry.second);
    }
    return time;
  }

  std::multimap<int, std::pair<std::string, double>> times_;
};
