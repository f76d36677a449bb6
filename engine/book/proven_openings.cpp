#include "engine/book/proven_openings.hpp"

#include <algorithm>

#include "engine/core/random.hpp"

namespace misere {
namespace {

// The number holds the two distances.
constexpr KeyIndex::Layout kLossLayout{12, 16};
constexpr int kPliesBits = 9;
constexpr int kMostPlies = (1 << kPliesBits) - 1;

ProvenOpenings::Loss unpacked_loss(KeyIndex::Entry entry) {
  const auto distances = static_cast<int>(entry.number);
  return {entry.key, distances & kMostPlies, distances >> kPliesBits};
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
  std::optional<KeyIndex> index = KeyIndex::decode(kLossLayout, std::move(record->content));
  if (!index) return damaged(name, "its index doesn't fit");
  return ProvenOpenings(*std::move(index));
}

std::string ProvenOpenings::encode(const std::vector<Loss>& losses) {
  std::vector<KeyIndex::Entry> entries;
  entries.reserve(losses.size());
  for (const Loss& loss : losses) {
    const int distances = loss.plies_to_reset << kPliesBits | std::min(loss.plies, kMostPlies);
    entries.push_back({loss.key, static_cast<std::uint32_t>(distances)});
  }
  return seal(kBookFormat, {}, KeyIndex::encode(kLossLayout, std::move(entries)));
}

std::optional<ProvenOpenings::Loss> ProvenOpenings::find(const LosingPosition& position) const {
  const Key key = key_with_rules(position);
  const std::optional<std::uint32_t> distances = index_.find(key);
  return distances ? std::optional(unpacked_loss({key, *distances})) : std::nullopt;
}

std::vector<ProvenOpenings::Loss> ProvenOpenings::losses() const {
  std::vector<Loss> all;
  for (const KeyIndex::Entry& entry : index_.entries()) all.push_back(unpacked_loss(entry));
  return all;
}

}  // namespace misere
