#include "io/gnuplot.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace locusfit {
namespace {

struct Close {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, Close>;

[[noreturn]] void refuse_to_start(int error) {
  throw std::system_error(error, std::generic_category(), "gnuplot could not be started");
}

File scratch_file(std::string_view text = "") {
  File file(std::tmpfile());
  if (!file || std::fwrite(text.data(), 1, text.size(), file.get()) != text.size() ||
      std::fseek(file.get(), 0, SEEK_SET) != 0) {
    refuse_to_start(errno);
  }
  return file;
}

std::string contents(const File& file) {
  if (std::fseek(file.get(), 0, SEEK_SET) != 0) refuse_to_start(errno);
  std::string text;
  for (int c = 0; (c = std::fgetc(file.get())) != EOF;) text += static_cast<char>(c);
  return text;
}

std::string last_line(std::string text) {
  text.erase(text.find_last_not_of(" \n") + 1);
  return text.substr(text.rfind('\n') + 1);
}

}  // namespace

std::string run_gnuplot(std::string_view script, std::string_view ending) {
  const File input = scratch_file(script), output = scratch_file(), messages = scratch_file();
  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_adddup2(&streams, fileno(input.get()), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&streams, fileno(output.get()), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&streams, fileno(messages.get()), STDERR_FILENO);
  std::string program = "gnuplot", no_startup_files = "--default-settings";
  const std::array<char*, 3> arguments{program.data(), no_startup_files.data(), nullptr};
  pid_t child = 0;
  const int error =
      posix_spawnp(&child, program.c_str(), &streams, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&streams);
  if (error == ENOENT) throw std::runtime_error("gnuplot was not found");
  if (error != 0) refuse_to_start(error);

  int status = 0;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
  std::string picture = contents(output);
  if (status != 0) throw std::runtime_error("gnuplot failed: " + last_line(contents(messages)));
  // On a full disk gnuplot still reports success.
  if (!last_line(picture).ends_with(ending))
    throw std::runtime_error("gnuplot's picture is cut short");
  return picture;
}

}  // namespace locusfit
