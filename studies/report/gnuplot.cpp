#include "studies/report/gnuplot.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace locusfit::studies {
namespace {

struct Close {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, Close>;

std::string contents(const File& file) {
  std::rewind(file.get());
  std::string text;
  for (int c = 0; (c = std::fgetc(file.get())) != EOF;) text += static_cast<char>(c);
  return text;
}

std::string last_line(std::string text) {
  text.erase(text.find_last_not_of(" \n") + 1);
  return text.substr(text.rfind('\n') + 1);
}

Drawing not_started(int error) {
  if (error == ENOENT) return {"", "gnuplot was not found"};
  return {"", "gnuplot could not be started: " + std::generic_category().message(error)};
}

}  // namespace

Drawing draw(const std::filesystem::path& script) {
  const File output(std::tmpfile()), messages(std::tmpfile());
  if (!output || !messages) return not_started(errno);

  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_addopen(&streams, STDIN_FILENO, script.c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_adddup2(&streams, fileno(output.get()), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&streams, fileno(messages.get()), STDERR_FILENO);
  std::string program = "gnuplot", no_startup_files = "--default-settings";
  const std::array<char*, 3> arguments{program.data(), no_startup_files.data(), nullptr};
  pid_t child = 0;
  const int error =
      posix_spawnp(&child, program.c_str(), &streams, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&streams);
  if (error != 0) return not_started(error);

  int status = 0;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
  std::string svg = contents(output);
  if (status == 0 && last_line(svg) == "</svg>") return {std::move(svg), ""};
  return {"", "gnuplot failed: " + last_line(contents(messages))};
}

}  // namespace locusfit::studies
