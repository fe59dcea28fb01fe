// Plain values to and from bytes, in this machine's byte order.
#pragma once

#include <cstdint>
#include <cstring>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include <locusfit/framework/subset.hpp>

namespace locusfit {

template <class T>
concept Plain = std::is_trivially_copyable_v<T>;

class Writer {
 public:
  template <class... Values>
  Writer& operator()(const Values&... values) {
    (put(values), ...);
    return *this;
  }

  std::string bytes;

 private:
  void put(const Plain auto& value) {
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
  }
  void put(const Subset& s) { (*this)(s.dimension, s.coordinates, s.weights, s.covariances); }
  template <class List>
    requires(!Plain<List>)
  void put(const List& list) {
    put(std::uint64_t{list.size()});
    bytes.append(reinterpret_cast<const char*>(list.data()), list.size() * sizeof(list[0]));
  }
};

/// Throws std::invalid_argument where the bytes run out.
class Reader {
 public:
  explicit Reader(std::string_view bytes) : rest_(bytes) {}

  template <class... Values>
  void operator()(Values&... values) {
    (get(values), ...);
  }

 private:
  void get(Plain auto& value) { std::memcpy(&value, take(1, sizeof value).data(), sizeof value); }
  void get(Subset& s) { (*this)(s.dimension, s.coordinates, s.weights, s.covariances); }
  template <class List>
    requires(!Plain<List>)
  void get(List& list) {
    std::uint64_t count = 0;
    get(count);
    const std::string_view bytes = take(count, sizeof(list[0]));
    list.resize(count);
    std::ranges::copy(bytes, reinterpret_cast<char*>(list.data()));
  }

  std::string_view take(std::size_t count, std::size_t size) {
    if (count > rest_.size() / size) throw std::invalid_argument("the stored bytes are cut short");
    const std::string_view taken = rest_.substr(0, count * size);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  std::string_view rest_;
};

}  // namespace locusfit
