# Gives a test a scratch folder outside the checkout, as its working directory.
set -euo pipefail
root=$(realpath "$(dirname "$0")/../..")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# expect PATTERN COMMAND…: the command's output, whatever its exit status, matches the pattern.
expect() {
  local pattern=$1 output
  shift
  output=$("$@" 2>&1) || true
  [[ $output =~ $pattern ]] || { printf 'no /%s/ from %s:\n%s\n' "$pattern" "$*" "$output"; exit 1; }
}

# build_consumer CMAKE_OPTION…
build_consumer() {
  cp -r "$root/tests/package/consumer" .
  cp "$root/examples/fit_circle.cpp" consumer
  cmake -S consumer -B consumer/build --log-level=WARNING "$@"
  cmake --build consumer/build --parallel "$(nproc)"
  expect '^radius (9\.99|10\.0)' consumer/build/fit_circle
}
