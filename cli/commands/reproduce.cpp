#include "studies/reproduce.hpp"

#include <set>

#include <fmt/format.h>

#include "commands/commands.hpp"
#include "progress_line.hpp"

namespace locusfit::cli {

ExitStatus execute(const ReproduceCommand& command, const Registry& registry,
                   const Console& console) {
  const studies::Request request{command.study, command.folder, command.quick, command.seed,
                                 command.settings};
  ProgressLine progress(console);
  const auto sections = studies::reproduce(
      request, registry,
      [&](std::string_view study, double share) { progress.show(study, share); });
  progress.wipe();

  std::set<std::string> problems;
  for (const studies::Section& section : sections) {
    console.out << section.study.name << '\n';
    for (const studies::Claim& claim : section.findings.claims) {
      console.out << fmt::format("  {:<12}  {}\n", to_string(claim.ruling), claim.statement);
    }
    for (const studies::Drawing& drawing : section.drawings) {
      if (!drawing.problem.empty()) problems.insert(drawing.problem);
    }
  }
  for (const std::string& problem : problems) {
    console.tell("warning", problem + "; the data and the scripts are written, without figures");
  }
  console.out << "The measurements are in " << (request.folder / "index.html").string() << '\n';
  return ExitStatus::ok;
}

}  // namespace locusfit::cli
