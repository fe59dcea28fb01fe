// Lists of types, and structs seen as named values, on Boost.Hana.
#pragma once

#include <string>
#include <vector>

#include <boost/hana/accessors.hpp>
#include <boost/hana/adapt_struct.hpp>
#include <boost/hana/define_struct.hpp>
#include <boost/hana/for_each.hpp>
#include <boost/hana/pair.hpp>
#include <boost/hana/string.hpp>
#include <boost/hana/tuple.hpp>
#include <boost/hana/type.hpp>

#include <locusfit/framework/math/vec.hpp>

namespace locusfit {

namespace hana = boost::hana;

template <class... Types>
struct List {};

/// Calls `f.operator()<T>()` for each type.
template <class... Types>
void for_each_type(List<Types...>, const auto& f) {
  hana::for_each(hana::tuple_t<Types...>,
                 [&](auto type) { f.template operator()<typename decltype(type)::type>(); });
}

template <class... A, class... B>
constexpr List<A..., B...> operator+(List<A...>, List<B...>) {
  return {};
}

template <class T, class... Types>
constexpr bool contains(List<Types...>) {
  return (std::is_same_v<T, Types> || ...);
}

/// Puts a template's instance in the object file, where a list gives no way to name it.
template <class Function>
void keep(Function* function) {
  [[maybe_unused]] Function* const volatile kept = function;
}

/// Calls f(name, member) for each reflected member, if there are any.
template <class Struct>
void for_each_member(Struct& object, const auto& f) {
  using Plain = std::remove_const_t<Struct>;
  if constexpr (hana::Struct<Plain>::value) {
    hana::for_each(hana::accessors<Plain>(), [&](auto accessor) {
      f(hana::first(accessor).c_str(), hana::second(accessor)(object));
    });
  }
}

/// A reflected struct's members, which are all of one type, as a vector.
template <class Struct>
constexpr auto to_vec(const Struct& object) {
  if constexpr (is_vec<Struct>) {
    return object;
  } else {
    return hana::unpack(hana::accessors<Struct>(),
                        [&](auto... accessor) { return Vec{hana::second(accessor)(object)...}; });
  }
}

template <class Struct, class T, int N>
constexpr Struct from_vec(const Vec<T, N>& values) {
  if constexpr (is_vec<Struct>) {
    return values;
  } else {
    return [&]<int... i>(std::integer_sequence<int, i...>) {
      return Struct{values[i]...};
    }(std::make_integer_sequence<int, N>{});
  }
}

template <class Struct>
std::vector<std::string> member_names() {
  std::vector<std::string> names;
  const Struct object{};
  for_each_member(object, [&](const char* name, const auto&) { names.emplace_back(name); });
  return names;
}

}  // namespace locusfit
