#include "engine/storage/key_index.hpp"

#include <algorithm>
#include <tuple>

#include "engine/storage/bytes.hpp"

namespace misere {

std::string KeyIndex::encode(Layout layout, std::vector<Entry> entries) {
  const Key buckets = Key{1} << layout.bucket_bits;
  for (Entry& entry : entries) entry.key = layout.kept(entry.key);
  std::sort(entries.begin(), entries.end(), [&](const Entry& left, const Entry& right) {
    return std::tuple(left.key % buckets, left.key, left.number) <
           std::tuple(right.key % buckets, right.key, right.number);
  });
  const auto is_same = [](const Entry& left, const Entry& right) { return left.key == right.key; };
  entries.erase(std::unique(entries.begin(), entries.end(), is_same), entries.end());

  std::string bytes;
  for (std::size_t bucket = 0, start = 0; bucket <= buckets; ++bucket) {
    while (start < entries.size() && entries[start].key % buckets < bucket) ++start;
    put(bytes, static_cast<std::uint32_t>(start));
  }
  for (const Entry& entry : entries) {
    assert(Key{entry.number} >> layout.number_bits == 0);
    put(bytes, entry.key - entry.key % buckets + entry.number);
  }
  return bytes;
}

std::optional<KeyIndex> KeyIndex::decode(Layout layout, std::string bytes) {
  KeyIndex index(layout, std::move(bytes));
  const std::uint64_t starts = (index.buckets() + 1) * sizeof(std::uint32_t);
  bool fits = index.bytes_.size() >= starts &&
              index.bytes_.size() == starts + std::uint64_t{index.size()} * sizeof(Key);
  for (std::size_t bucket = 0; fits && bucket < index.buckets(); ++bucket)
    fits = index.start_of(bucket) <= index.start_of(bucket + 1);
  return fits ? std::optional(std::move(index)) : std::nullopt;
}

std::size_t KeyIndex::start_of(std::size_t bucket) const {
  return ByteReader(std::string_view(bytes_).substr(bucket * sizeof(std::uint32_t)))
      .get<std::uint32_t>();
}

KeyIndex::Entry KeyIndex::entry_at(std::size_t index, std::size_t bucket) const {
  const std::size_t offset = (buckets() + 1) * sizeof(std::uint32_t) + index * sizeof(Key);
  const auto word = ByteReader(std::string_view(bytes_).substr(offset)).get<Key>();
  const Key number = word % (Key{1} << layout_.number_bits);
  return {word - number + bucket, static_cast<std::uint32_t>(number)};
}

std::optional<std::uint32_t> KeyIndex::find(Key key) const {
  const auto bucket = static_cast<std::size_t>(key % buckets());
  key = layout_.kept(key);
  for (std::size_t low = start_of(bucket), high = start_of(bucket + 1); low < high;) {
    const std::size_t middle = (low + high) / 2;
    const Entry entry = entry_at(middle, bucket);
    if (entry.key == key) return entry.number;
    if (entry.key < key) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return std::nullopt;
}

std::vector<KeyIndex::Entry> KeyIndex::entries() const {
  std::vector<Entry> all;
  for (std::size_t bucket = 0; bucket < buckets(); ++bucket) {
    for (std::size_t at = start_of(bucket); at < start_of(bucket + 1); ++at)
      all.push_back(entry_at(at, bucket));
  }
  return all;
}

}  // namespace misere
