#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <locusfit/framework/instruction_set.hpp>

#include "commands/commands.hpp"

namespace locusfit::cli {
namespace {

void write_entry(std::ostream& out, std::string_view name, std::string_view text) {
  out << fmt::format("  {:21}  {}\n", name, text);
}

void write_detail(std::ostream& out, std::string_view label,
                  const std::vector<std::string>& items) {
  if (!items.empty()) write_entry(out, "", fmt::format("{}: {}", label, fmt::join(items, " ")));
}

void write_methods(std::ostream& out, const std::vector<MethodInfo>& methods) {
  for (const MethodInfo& method : methods) {
    std::vector<std::string> options;
    options.reserve(method.defaults.size());
    for (const auto& [key, value] : method.defaults) {
      options.push_back(fmt::format("{}={}", key, value));
    }
    write_entry(out, method.name, method.description);
    write_detail(out, "options", options);
  }
}

}  // namespace

ExitStatus execute(const ListCommand& /*command*/, const Registry& registry,
                   const Console& console) {
  std::ostream& out = console.out;
  out << "Models\n";
  for (const ModelInfo& model : registry.models()) {
    write_entry(out, fmt::format("{} ({}-D)", model.name, model.dimension), model.description);
    write_detail(out, "parameters", model.parameters);
    write_detail(out, "estimators", registry.estimators_for(model.name));
  }
  out << "\nEstimators (--estimator NAME[:key=value,...])\n";
  write_methods(out, registry.estimators());
  out << "\nProjection methods (--method NAME[:key=value,...])\n";
  write_methods(out, registry.projection_methods());
  out << "\nInstruction set: " << to_string(instruction_set()) << '\n';
  return ExitStatus::ok;
}

}  // namespace locusfit::cli
