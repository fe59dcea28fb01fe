#include "studies/reproduce.hpp"

#include <algorithm>
#include <cerrno>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include "io/whole_file.hpp"

namespace locusfit::studies {
namespace {

struct Job {
  Study study;
  Options options;
  Experiment experiment;
};

std::vector<Study> chosen(const std::string& name) {
  std::vector all{circle_error_terms, circle_rmse, pythagorean, singularities, space_curves};
  if (name.empty()) return all;
  std::vector<std::string_view> names;
  for (const Study& study : all) {
    if (study.name == name) return {study};
    names.push_back(study.name);
  }
  throw std::invalid_argument(
      fmt::format("there is no study '{}'; choose from {}", name, fmt::join(names, ", ")));
}

[[noreturn]] void refuse_key(const std::string& key, const std::vector<Job>& jobs) {
  std::string message = fmt::format("there is no setting '{}'; choose from", key);
  for (const Job& job : jobs) {
    message += fmt::format("\n  {}:", job.study.name);
    for (const auto& [name, value] : job.options.used())
      message += fmt::format(" {}={}", name, value);
  }
  throw std::invalid_argument(message);
}

std::vector<Job> plan(const Request& request, const Registry& registry) {
  const Settings settings = split_settings(request.settings);
  std::vector<Job> jobs;
  for (const Study& study : chosen(request.study)) {
    Options options(study.name, settings, request.quick);
    const Experiment experiment = study.plan(options, registry);
    jobs.push_back({study, options, experiment});
  }
  for (const auto& setting : settings) {
    const auto knows = [&](const Job& job) { return job.options.knows(setting.first); };
    if (std::ranges::none_of(jobs, knows)) refuse_key(setting.first, jobs);
  }
  return jobs;
}

void make_folder(const std::filesystem::path& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (!error && access(folder.c_str(), W_OK | X_OK) != 0) error = {errno, std::generic_category()};
  if (error) throw std::system_error(error, fmt::format("can't write in '{}'", folder.string()));
}

void write_text(const std::filesystem::path& file, const std::string& text) {
  write_whole(file, [&](std::ostream& out) { out << text; });
}

Drawing save(const Figure& figure, const std::filesystem::path& folder) {
  const auto script = folder / (figure.name + ".gp"), picture = folder / (figure.name + ".svg");
  write_text(script, to_gnuplot(figure));
  Drawing drawing = draw(script);
  if (drawing.svg.empty()) {
    std::filesystem::remove(picture);  // An earlier run's would not match the new data.
  } else {
    write_text(picture, drawing.svg);
  }
  return drawing;
}

}  // namespace

std::vector<Section> reproduce(const Request& request, const Registry& registry,
                               const Progress& progress) {
  const std::vector<Job> jobs = plan(request, registry);
  make_folder(request.folder);

  std::vector<Section> sections;
  for (const Job& job : jobs) {
    const auto report = [&](double share_done) { progress(job.study.name, share_done); };
    report(0);
    Section section{job.study, job.options.used(),
                    job.experiment({registry, request.seed, report})};
    for (const Table& table : section.findings.tables) {
      write_text(request.folder / (table.name + ".csv"), to_csv(table));
    }
    for (const Figure& figure : section.findings.figures) {
      section.drawings.push_back(save(figure, request.folder));
    }
    sections.push_back(std::move(section));
    // After each study, so that an interrupted run keeps what it has finished.
    write_text(request.folder / "index.html", to_html(sections, request.seed, request.quick));
  }
  return sections;
}

}  // namespace locusfit::studies
