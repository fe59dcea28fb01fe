#include "run.hpp"

#include <new>
#include <stdexcept>

#include <locusfit/framework/threads.hpp>

#include "arguments.hpp"

namespace locusfit::cli {
namespace {

ExitStatus dispatch(const std::vector<std::string>& arguments, const Console& console) {
  const auto invocation = parse_arguments(arguments, console.out);
  if (!invocation) return ExitStatus::ok;

  set_threads(invocation->threads);
  Registry registry = builtin_registry();
  for (const std::string& plugin : invocation->plugins) registry.load_plugin(plugin);
  return std::visit([&](const auto& command) { return execute(command, registry, console); },
                    invocation->command);
}

}  // namespace

int run(const std::vector<std::string>& arguments, std::istream& in, std::ostream& out,
        std::ostream& err, bool is_terminal) {
  const Console console{in, out, err, is_terminal};
  try {
    const ExitStatus status = dispatch(arguments, console);
    if (!out.flush()) throw std::runtime_error("can't write to standard output; is the disk full?");
    return static_cast<int>(status);
  } catch (const std::bad_alloc&) {
    console.tell("error", "out of memory");
  } catch (const std::exception& error) {
    console.tell("error", error.what());
  }
  return static_cast<int>(ExitStatus::refused);
}

}  // namespace locusfit::cli
