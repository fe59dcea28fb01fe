#include "output/trials_csv.hpp"

#include "output/csv_row.hpp"

namespace locusfit::cli {

void write_trials_heading(std::ostream& out, const Design& design) {
  CsvRow row;
  for (const char* heading : {"estimator", "sigma", "trial", "status"}) row.add(heading);
  for (const std::string& name : design.names) row.add(name);
  for (const std::string& name : design.names) row.add(name + "_std_error");
  row.write(out);
}

void write_trial(std::ostream& out, const Design& design, const std::string& estimator,
                 double sigma, const Outcome& outcome) {
  CsvRow row;
  row.add(estimator);
  row.add(sigma);
  row.add(outcome.trial);
  row.add(to_string(outcome.status));
  const bool failed = outcome.errors.empty();
  const std::size_t size = design.names.size();
  for (std::size_t i = 0; i < size; ++i)
    row.add(failed ? missing : design.truth[i] + outcome.errors[i]);
  for (std::size_t i = 0; i < size; ++i) row.add(failed ? missing : outcome.std_errors[i]);
  row.write(out);
}

}  // namespace locusfit::cli
