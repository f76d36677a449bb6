#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/core/zobrist.hpp"

namespace misere {

// A small number for each of many keys. It is searched as it is stored, so it takes no time to
// load.
class KeyIndex {
 public:
  // A key's low bits choose its bucket, and its high bits share a word with the number.
  struct Layout {
    // The bits of a key that the index keeps.
    constexpr Key kept(Key key) const {
      return key >> number_bits << number_bits | key % (Key{1} << bucket_bits);
    }

    int bucket_bits;
    int number_bits;
  };

  struct Entry {
    Key key;
    std::uint32_t number;
  };

  // Of two entries with one key, the smaller number stays.
  static std::string encode(Layout layout, std::vector<Entry> entries);
  // Nothing unless the bytes have that layout.
  static std::optional<KeyIndex> decode(Layout layout, std::string bytes);

  std::size_t size() const { return start_of(buckets()); }
  std::optional<std::uint32_t> find(Key key) const;
  // With the bits of their keys that were kept.
  std::vector<Entry> entries() const;

 private:
  KeyIndex(Layout layout, std::string bytes) : layout_(layout), bytes_(std::move(bytes)) {}

  std::size_t buckets() const { return std::size_t{1} << layout_.bucket_bits; }
  std::size_t start_of(std::size_t bucket) const;
  Entry entry_at(std::size_t index, std::size_t bucket) const;

  Layout layout_;
  std::string bytes_;
};

}  // namespace misere
