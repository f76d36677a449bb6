#include "commands/analyse/journal.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "engine/notation/coordinates.hpp"
#include "engine/notation/fen.hpp"
#include "engine/platform/input_file.hpp"
#include "engine/platform/path.hpp"
#include "engine/storage/bytes.hpp"
#include "engine/storage/record.hpp"

namespace misere {
namespace {

constexpr Format kReviewsFormat{"MISERE-A", "an unfinished analysis", 1};
constexpr std::uint8_t kReviewRecord = 0;
constexpr std::uint8_t kOutputRecord = 1;

// The flags that change neither the games nor their reviews may differ between the runs.
std::string journal_name(const Arguments& arguments) {
  constexpr std::array<std::string_view, 6> kFreeFlags = {"encoding", "force", "html",
                                                          "json",     "lang",  "threads"};
  std::string command = join(arguments.operands(), "\n");
  for (const auto& [flag, value] : arguments.flags()) {
    if (std::count(kFreeFlags.begin(), kFreeFlags.end(), flag) == 0)
      command += fmt::format("\n--{} {}", flag, value);
  }
  return fmt::format(".misere-analyse-{:016x}", checksum(command));
}

std::uint64_t key_of(const pgn::Game& game) {
  std::string text = fmt::format("{} {} {}", variant_info(game.rules.variant).name,
                                 to_fen(game.start), moves_text(game.record().moves()));
  for (const auto& [name, value] : changed_switches(game.rules)) text += ' ' + name;
  return checksum(text);
}

void put_moves(std::string& bytes, const std::vector<Move>& moves) {
  put_varint(bytes, moves.size());
  for (const Move move : moves) put_move(bytes, move);
}

std::vector<Move> get_moves(ByteReader& bytes) {
  std::vector<Move> moves;
  for (std::uint64_t left = bytes.get_varint(); left > 0 && !bytes.overrun(); --left)
    moves.push_back(get_move(bytes));
  return moves;
}

// A verdict is stored as its place here.
constexpr std::array<std::optional<Verdict>, 4> kStoredVerdicts = {std::nullopt, Verdict::kLost,
                                                                   Verdict::kDrawn, Verdict::kWon};

void put_review(std::string& bytes, const ReviewedMove& review) {
  put(bytes, static_cast<std::int16_t>(review.score));
  put(bytes, static_cast<std::int16_t>(review.best_score));
  put(bytes, static_cast<std::uint8_t>(review.judgement));
  for (const std::optional<Verdict> verdict : {review.proven, review.best_proven}) {
    const auto* stored = std::find(kStoredVerdicts.data(), &kStoredVerdicts.back(), verdict);
    put(bytes, static_cast<std::uint8_t>(stored - kStoredVerdicts.data()));
  }
  put_moves(bytes, review.best_line);
  put_moves(bytes, review.winning_moves);
}

// Nothing unless it fits the position.
std::optional<ReviewedMove> get_review(ByteReader& bytes, const AnyPosition& position,
                                       Move played) {
  ReviewedMove review{played, bytes.get<std::int16_t>(), {}, bytes.get<std::int16_t>()};
  review.judgement = static_cast<Judgement>(bytes.get<std::uint8_t>());
  for (std::optional<Verdict>* verdict : {&review.proven, &review.best_proven})
    *verdict = kStoredVerdicts[bytes.get<std::uint8_t>() % kStoredVerdicts.size()];
  review.best_line = get_moves(bytes);
  review.winning_moves = get_moves(bytes);
  AnyPosition end = position;
  for (const Move move : review.best_line) {
    if (!legal_moves(end).contains(move)) return std::nullopt;
    end = position_after(end, move);
  }
  for (const Move move : review.winning_moves) {
    if (!legal_moves(position).contains(move)) return std::nullopt;
  }
  if (review.best_line.empty() || review.judgement > Judgement::kMissedWin) return std::nullopt;
  return review;
}

}  // namespace

ReviewJournal::ReviewJournal(const Arguments& arguments) : path_(journal_name(arguments)) {
  if (is_regular_file(path_)) status_ = read();
  is_ours_ = static_cast<bool>(status_);
}

Status ReviewJournal::read() {
  Result<RecordReader> reader = RecordReader::open(kReviewsFormat, path_);
  if (!reader) return reader.error();
  while (true) {
    const Result<std::optional<Record>> record = reader->next_whole();
    if (!record) return record.error();
    if (!*record) return {};
    ByteReader content((*record)->content);
    const auto kind = content.get<std::uint8_t>();
    const auto key = content.get<std::uint64_t>();
    if (kind == kReviewRecord) reviews_[key] = content.rest();
    if (kind == kOutputRecord) outputs_[key] = static_cast<std::size_t>(content.get_varint());
  }
}

bool ReviewJournal::restore(ReviewedGame& reviewed) const {
  const auto found = reviews_.find(key_of(reviewed.game));
  if (found == reviews_.end()) return false;
  ByteReader bytes(found->second);
  std::vector<ReviewedMove> moves;
  AnyPosition position = *make_position(reviewed.game.start, reviewed.game.rules);
  for (const pgn::AnnotatedMove& played : reviewed.game.line.moves) {
    std::optional<ReviewedMove> review = get_review(bytes, position, played.move);
    if (!review) return false;
    moves.push_back(*std::move(review));
    position = position_after(position, played.move);
  }
  if (bytes.fits()) reviewed.moves = std::move(moves);
  return bytes.fits();
}

void ReviewJournal::add(const ReviewedGame& reviewed) {
  std::string content;
  put(content, kReviewRecord);
  put(content, key_of(reviewed.game));
  for (const ReviewedMove& review : reviewed.moves) put_review(content, review);
  append(content);
}

void ReviewJournal::add_output(const std::string& file, std::size_t games) {
  const Result<std::uint64_t> sum = checksum_of_file(file);
  if (!sum || games == 0) return;
  std::string content;
  put(content, kOutputRecord);
  put(content, *sum);
  put_varint(content, games);
  append(content);
}

std::optional<std::size_t> ReviewJournal::games_left_in(const std::string& file) const {
  if (outputs_.empty()) return std::nullopt;
  const Result<std::uint64_t> sum = checksum_of_file(file);
  const auto found = sum ? outputs_.find(*sum) : outputs_.end();
  return found == outputs_.end() ? std::nullopt : std::optional(found->second);
}

void ReviewJournal::append(const std::string& content) {
  if (status_ && !file_) status_ = assign(file_, OutputFile::appending(path_));
  if (status_) status_ = file_->write(seal(kReviewsFormat, {}, content));
}

void ReviewJournal::remove() {
  file_.reset();
  std::error_code ignored;
  if (is_ours_) std::filesystem::remove(path_of(path_), ignored);
}

}  // namespace misere
