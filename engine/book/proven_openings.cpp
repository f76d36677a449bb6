#include "engine/book/proven_openings.hpp"

#include <algorithm>
#include <tuple>

#include "engine/core/random.hpp"
#include "engine/storage/bytes.hpp"

namespace misere {
namespace {

// A key's low 12 bits choose its bucket, and its high 48 share a word with the two distances.
constexpr std::size_t kBuckets = 1 << 12;
constexpr std::size_t kIndexBytes = (kBuckets + 1) * sizeof(std::uint32_t);
constexpr int kDistanceBits = 16;
constexpr int kPliesBits = 9;
constexpr int kMostPlies = (1 << kPliesBits) - 1;

std::size_t bucket_of(Key key) { return static_cast<std::size_t>(key % kBuckets); }
Key check_of(std::uint64_t key_or_word) { return key_or_word >> kDistanceBits; }

ProvenOpenings::Loss loss_in(std::uint64_t word, Key key) {
  const int distances = static_cast<std::uint16_t>(word);
  return {key, distances & kMostPlies, distances >> kPliesBits};
}

}  // namespace

// Giveaway differs from antichess only by castling rights, which are in the key.
Key key_with_rules(const LosingPosition& position) {
  const Rules rules = position.rules();
  return position.key() ^ mix((rules.variant == Variant::kSuicide ? 1U : 0U) +
                              (rules.promotion == Promotion::kFile ? 2U : 0U) +
                              (rules.blocked_pawn == BlockedPawn::kSwap ? 4U : 0U));
}

const ProvenOpenings& ProvenOpenings::built_in() {
  static const ProvenOpenings book = *decode(built_in_book_file(), {});
  return book;
}

Result<ProvenOpenings> ProvenOpenings::decode(std::string_view file, const std::string& name) {
  Result<Record> record = unseal(kBookFormat, file, name);
  if (!record) return record.error();
  ProvenOpenings book(std::move(record->content));
  bool fits = book.content_.size() >= kIndexBytes &&
              book.size() == (book.content_.size() - kIndexBytes) / sizeof(std::uint64_t);
  for (std::size_t bucket = 0; fits && bucket < kBuckets; ++bucket)
    fits = book.start_of(bucket) <= book.start_of(bucket + 1);
  if (!fits) return damaged(name, "its index doesn't fit");
  return book;
}

std::string ProvenOpenings::encode(std::vector<Loss> losses) {
  const auto place = [](const Loss& loss) {
    return std::pair(bucket_of(loss.key), check_of(loss.key));
  };
  std::sort(losses.begin(), losses.end(), [&](const Loss& left, const Loss& right) {
    return std::tuple(place(left), left.plies_to_reset, left.plies) <
           std::tuple(place(right), right.plies_to_reset, right.plies);
  });
  const auto is_same = [&](const Loss& left, const Loss& right) {
    return place(left) == place(right);
  };
  losses.erase(std::unique(losses.begin(), losses.end(), is_same), losses.end());

  std::string content;
  for (std::size_t bucket = 0, start = 0; bucket <= kBuckets; ++bucket) {
    while (start < losses.size() && bucket_of(losses[start].key) < bucket) ++start;
    put(content, static_cast<std::uint32_t>(start));
  }
  for (const Loss& loss : losses) {
    const int distances = loss.plies_to_reset << kPliesBits | std::min(loss.plies, kMostPlies);
    put(content, check_of(loss.key) << kDistanceBits | static_cast<std::uint64_t>(distances));
  }
  return seal(kBookFormat, {}, content);
}

std::size_t ProvenOpenings::size() const { return start_of(kBuckets); }

std::size_t ProvenOpenings::start_of(std::size_t bucket) const {
  return ByteReader(std::string_view(content_).substr(bucket * sizeof(std::uint32_t)))
      .get<std::uint32_t>();
}

std::uint64_t ProvenOpenings::word_at(std::size_t index) const {
  return ByteReader(std::string_view(content_).substr(kIndexBytes + index * sizeof(std::uint64_t)))
      .get<std::uint64_t>();
}

std::optional<ProvenOpenings::Loss> ProvenOpenings::find(const LosingPosition& position) const {
  const Key key = key_with_rules(position);
  std::size_t low = start_of(bucket_of(key));
  for (std::size_t high = start_of(bucket_of(key) + 1); low < high;) {
    const std::size_t middle = (low + high) / 2;
    const std::uint64_t word = word_at(middle);
    if (check_of(word) == check_of(key)) return loss_in(word, key);
    if (check_of(word) < check_of(key)) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return std::nullopt;
}

std::vector<ProvenOpenings::Loss> ProvenOpenings::losses() const {
  std::vector<Loss> all;
  for (std::size_t bucket = 0; bucket < kBuckets; ++bucket) {
    for (std::size_t at = start_of(bucket); at < start_of(bucket + 1); ++at)
      all.push_back(loss_in(word_at(at), check_of(word_at(at)) << kDistanceBits | bucket));
  }
  return all;
}

}  // namespace misere
