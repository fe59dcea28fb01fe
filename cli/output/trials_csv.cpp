#include "output/trials_csv.hpp"

#include <fmt/compile.h>
#include <fmt/format.h>

#include "io/csv_text.hpp"

namespace locusfit::cli {

void write_trials_heading(std::ostream& out, const Design& design) {
  out << "estimator,sigma,trial,status";
  for (const std::string& name : design.names) out << ',' << csv_text(name);
  for (const std::string& name : design.names) out << ',' << csv_text(name + "_std_error");
  out << '\n';
}

void write_trial(std::ostream& out, const Design& design, const std::string& estimator,
                 double sigma, const Outcome& outcome) {
  fmt::memory_buffer row;
  const auto to = fmt::appender(row);
  fmt::format_to(to, FMT_COMPILE("{},{},{},{}"), csv_text(estimator), sigma, outcome.trial,
                 to_string(outcome.status));
  for (std::size_t i = 0; i < outcome.errors.size(); ++i)
    fmt::format_to(to, FMT_COMPILE(",{}"), design.truth[i] + outcome.errors[i]);
  for (const double error : outcome.std_errors) fmt::format_to(to, FMT_COMPILE(",{}"), error);
  fmt::format_to(to, "{:,<{}}\n", "", 2 * (design.names.size() - outcome.errors.size()));
  out.write(row.data(), std::ssize(row));
}

}  // namespace locusfit::cli
