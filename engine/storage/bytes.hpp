#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

#include "engine/core/move.hpp"

// Little-endian numbers in strings of bytes, the same on every platform.
namespace misere {

template <class Number>
void put(std::string& bytes, Number number) {
  if constexpr (std::is_same_v<Number, float>) {
    put(bytes, __builtin_bit_cast(std::uint32_t, number));
  } else {
    std::array<char, sizeof number> digits{};
    for (std::size_t byte = 0; byte < sizeof number; ++byte) {
      digits[byte] = static_cast<char>(static_cast<std::uint64_t>(number) >> (8 * byte));
    }
    if (sizeof number == 1) return bytes.push_back(digits[0]);
    bytes.append(digits.data(), digits.size());
  }
}

template <class Numbers>
void put_all(std::string& bytes, const Numbers& numbers) {
  if constexpr (std::endian::native == std::endian::little) {
    bytes.append(reinterpret_cast<const char*>(numbers.data()), std::span(numbers).size_bytes());
  } else {
    for (const auto number : numbers) put(bytes, number);
  }
}

// Seven bits a byte, the low ones first. The top bit says that more follow.
inline void put_varint(std::string& bytes, std::uint64_t number) {
  for (; number >= 128; number >>= 7) bytes.push_back(static_cast<char>(number | 128));
  bytes.push_back(static_cast<char>(number));
}

inline void put_text(std::string& bytes, std::string_view text) {
  put_varint(bytes, text.size());
  bytes.append(text);
}

// Past the end it gives zeros, so a caller can read a whole layout and check once.
class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

  std::string_view take(std::size_t size) {
    overrun_ = overrun_ || size > rest_.size();
    const std::string_view part = rest_.substr(0, size);
    rest_.remove_prefix(part.size());
    return part;
  }

  template <class Number>
  Number get() {
    if constexpr (std::is_same_v<Number, float>) {
      return __builtin_bit_cast(float, get<std::uint32_t>());
    } else {
      const std::string_view part = take(sizeof(Number));
      if (part.size() < sizeof(Number)) return 0;
      std::uint64_t bits = 0;
      for (std::size_t byte = 0; byte < sizeof(Number); ++byte) {
        bits |= std::uint64_t{static_cast<std::uint8_t>(part[byte])} << (8 * byte);
      }
      return static_cast<Number>(bits);
    }
  }

  std::uint64_t get_varint() {
    std::uint64_t number = 0;
    for (int shift = 0; shift < 64; shift += 7) {
      const auto byte = get<std::uint8_t>();
      number |= static_cast<std::uint64_t>(byte & 127) << shift;
      if (byte < 128) break;
    }
    return number;
  }

  std::string_view get_text() { return take(static_cast<std::size_t>(get_varint())); }

  template <class Numbers>
  void get_all(Numbers& numbers) {
    const std::size_t size = std::span(numbers).size_bytes();
    if (std::endian::native == std::endian::little && size <= rest_.size()) {
      take(size).copy(reinterpret_cast<char*>(numbers.data()), size);
      return;
    }
    for (auto& number : numbers) number = get<std::remove_reference_t<decltype(number)>>();
  }

  std::string_view rest() const { return rest_; }
  bool overrun() const { return overrun_; }
  // Everything has been read, and no more.
  bool fits() const { return rest_.empty() && !overrun_; }

 private:
  std::string_view rest_;
  bool overrun_ = false;
};

inline void put_move(std::string& bytes, Move move) { put(bytes, move.code()); }

// It may be illegal anywhere.
inline Move get_move(ByteReader& bytes) { return Move::from_code(bytes.get<std::uint16_t>()); }

}  // namespace misere
