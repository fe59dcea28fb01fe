#include "commands/assignments.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "input/input_file.hpp"
#include "input/numbers.hpp"

namespace locusfit::cli {
namespace {

bool parse(std::string_view text, double& value) { return parse_number(text, value); }

bool parse(std::string_view text, Bounds& bounds) {
  const std::size_t colon = text.find(':');
  if (colon == std::string_view::npos || text == ":") return false;
  const std::string_view low = text.substr(0, colon), high = text.substr(colon + 1);
  return (low.empty() || parse(low, bounds.low)) && (high.empty() || parse(high, bounds.high));
}

template <class Value>
std::map<std::string, Value> parse_each(std::string_view option, std::string_view form,
                                        const std::vector<std::string>& texts,
                                        const ModelInfo& model) {
  std::map<std::string, Value> values;
  for (const std::string& text : texts) {
    const std::string name = text.substr(0, text.find('='));
    if (values.contains(name)) {
      throw std::invalid_argument(fmt::format("{} gives {} twice", option, name));
    }
    if (!std::ranges::contains(model.parameters, name) || name == text ||
        !parse(text.substr(name.size() + 1), values[name])) {
      throw std::invalid_argument(fmt::format("{} takes NAME={}, not {}; the {} has {}", option,
                                              form, excerpt(text), model.name,
                                              fmt::join(model.parameters, ", ")));
    }
  }
  return values;
}

}  // namespace

std::map<std::string, double> parse_values(std::string_view option,
                                           const std::vector<std::string>& texts,
                                           const ModelInfo& model) {
  return parse_each<double>(option, "NUMBER", texts, model);
}

std::map<std::string, Bounds> parse_bounds(std::string_view option,
                                           const std::vector<std::string>& texts,
                                           const ModelInfo& model) {
  return parse_each<Bounds>(option, "LOW:HIGH", texts, model);
}

}  // namespace locusfit::cli
